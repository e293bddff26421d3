// Share and Copy buttons. Plain HTTP has neither API, so each falls back to the next best thing.

import { make } from "../main.js";

document.addEventListener("click", async (event) => {
  const source = /** @type {Element} */ (event.target).closest("[data-share], [data-copy]");
  if (!(source instanceof HTMLElement)) return;
  const { share, copy } = source.dataset;
  if (share && "share" in navigator) return navigator.share({ url: share }).catch(() => {});
  const text = share ?? copy ?? "";
  await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
    () => (source.textContent = "Copied"),
    () => copyBySelecting(source, text),
  );
});

/**
 * @param {HTMLElement} source
 * @param {string} text
 */
function copyBySelecting(source, text) {
  const box = /** @type {HTMLTextAreaElement} */ (make("textarea", text));
  box.readOnly = true;
  box.setAttribute("aria-label", "Copy this");
  source.after(box);
  box.select();
  if (!document.execCommand("copy")) return source.remove(); // left selected, to copy by hand
  box.remove();
  source.textContent = "Copied";
  source.focus();
}
