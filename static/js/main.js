import { paintBoard } from "./board.js";
import { isOutdated, stayFresh } from "./connection.js";
import { watchButtons } from "./entering.js";
import { watchForms } from "./forms.js";
import { paintHeld } from "./held.js";
import { keepSending, waiting } from "./outbox.js";
import { find, isBoard, on, slug } from "./page.js";
import { giveReceipt } from "./receipt.js";
import { paintToast } from "./toast.js";

watchForms();
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--dock", `${target.clientHeight}px`);
}).observe(find(".dock"));
// None of it works on plain HTTP, where it would only add to the first load.
if (isSecureContext) import("./installing.js");
if (slug) {
  on("changed", paint);
  on("saved", giveReceipt);
  stayFresh();
  keepSending();
  if (find("#keypad")) watchButtons();
}

function paint() {
  paintBoard();
  paintHeld();
  paintToast();
  if (find("[data-copy], [data-share]")) import("./sharing.js").catch(() => {});
  // A new release's board may not suit these scripts.
  if (isBoard && isOutdated() && !find("dialog[open]") && !waiting().length) location.reload();
}
