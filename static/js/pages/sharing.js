// Share and Copy buttons. Plain HTTP has neither API, so each falls back to the next best thing.

import "../main.js";
import { _ } from "../ui/i18n.js";
import { make } from "../ui/page.js";
import { pictureOf } from "../ui/picture.js";

document.addEventListener("click", async (event) => {
  const source = /** @type {Element} */ (event.target).closest("[data-share], [data-copy]");
  if (!(source instanceof HTMLElement)) return;
  const { share, copy } = source.dataset;
  if (share && "share" in navigator) return navigator.share({ url: share }).catch(() => {});
  const text = share ?? copy ?? "";
  await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => (source.textContent = _("Copied")),
    () => copyBySelecting(source, text),
  );
});

document.addEventListener("click", async ({ target }) => {
  const source = /** @type {Element} */ (target).closest("[data-picture]");
  const board = source?.closest(".own-board, .game, .overall");
  const picture = board instanceof HTMLElement && (await pictureOf(board));
  if (!picture) return;
  const files = [new File([picture], "scorekeeper.png", { type: picture.type })];
  if (navigator.canShare?.({ files })) return navigator.share({ files }).catch(() => {});
  Object.assign(make("a"), { href: URL.createObjectURL(picture), download: files[0].name }).click();
});

/**
 * @param {HTMLElement} source
 * @param {string} text
 */
function copyBySelecting(source, text) {
  const box = /** @type {HTMLTextAreaElement} */ (make("textarea", text));
  box.readOnly = true;
  // Translators: names a box whose text is to be copied by hand.
  box.setAttribute("aria-label", _("Copy this"));
  source.after(box);
  box.select();
  if (!document.execCommand("copy")) return source.remove(); // left selected, to copy by hand
  box.remove();
  source.textContent = _("Copied");
  source.focus();
}
