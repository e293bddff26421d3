// Shows that a big file is being sent and read, and then how much of it is stored.

import "../main.js";
import { _, ngettext } from "../ui/i18n.js";
import { find, make } from "../ui/page.js";

const ASK_MS = 400;

const bar = /** @type {HTMLProgressElement} */ (make("progress"));
const words = make("span");
const indicator = make("label.sheet.working", words, bar);
let asking = 0;

document.addEventListener("htmx:before:request", () => {
  words.textContent = _("Reading the file…");
  bar.removeAttribute("value");
  find("#toast").before(indicator);
  clearInterval(asking);
  asking = setInterval(ask, ASK_MS);
});

document.addEventListener("htmx:finally:request", (event) => {
  clearInterval(asking);
  // After a 204 the next page is on its way, and reading the file for it takes a while too.
  if (/** @type {CustomEvent} */ (event).detail.ctx.response?.status !== 204) indicator.remove();
});
addEventListener("pageshow", () => indicator.remove());

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files) return;
  const most = Number(target.dataset.most);
  const tooBig = target.files[0]?.size > most;
  target.setCustomValidity(
    tooBig ? _("A file can be at most %(most)s MB.", { most: most >> 20 }) : "",
  );
});

async function ask() {
  const address = find("#slow").dataset.progress;
  const answer =
    address &&
    (await fetch(address).then(
      (each) => each.json(),
      () => undefined,
    ));
  if (!answer?.in_all) return;
  Object.assign(bar, { max: answer.in_all, value: answer.stored });
  words.textContent = ngettext(
    "Storing: %(stored)s of %(num)s hand",
    "Storing: %(stored)s of %(num)s hands",
    answer.in_all,
    { stored: answer.stored },
  );
}
