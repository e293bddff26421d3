import { paintBoard } from "./board/board.js";
import { watchButtons } from "./board/buttons.js";
import { giveReceipt } from "./board/receipt.js";
import { paintConnection } from "./sync/connection-note.js";
import { isOutdated, stayFresh } from "./sync/connection.js";
import { followChoices } from "./sync/following.js";
import { keepSending, unsent } from "./sync/outbox.js";
import { watchForms } from "./ui/forms.js";
import { find, isBoard, on, slug } from "./ui/page.js";
import { fetchScript } from "./ui/scripts.js";
import { numberSeats } from "./ui/seats.js";
import { stayWhileCutOff } from "./ui/staying.js";
import { guardTaps } from "./ui/taps.js";
import { paintToast } from "./ui/toast.js";

guardTaps();
watchForms();
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--dock", `${target.clientHeight}px`);
}).observe(find(".dock"));
// None of it works on plain HTTP, where it would only add to the first load.
if (isSecureContext) fetchScript("installing");
if (slug) {
  on("changed", paint);
  on("saved", giveReceipt);
  followChoices();
  stayFresh();
  keepSending();
  stayWhileCutOff();
  if (find("#keypad")) watchButtons();
  if (isBoard) addEventListener("load", () => fetchScript("offline"));
  if (find("#host-notices")) fetchScript("host-notices");
}
// Dialogs came last of all that the scripts need.
if ("htmx" in window && "showModal" in find("#panel")) find("#too-old").remove();

function paint() {
  paintBoard();
  numberSeats();
  paintConnection();
  paintToast();
  if (find("[data-copy], [data-share], [data-picture]")) fetchScript("sharing");
  // A new release's board may not suit these scripts.
  if (isBoard && isOutdated() && !find("dialog[open]") && !unsent().length) location.reload();
}
