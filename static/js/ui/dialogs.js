// What every dialog does about the Back button and double taps.

/**
 * Opens a dialog so that Back closes it, and stays on the page.
 * @param {HTMLDialogElement} dialog
 */
export function openOverPage(dialog) {
  // The entry is reused, never popped: history.back() lands late, on whatever opens next.
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  if (!dialog.open) dialog.showModal();
}

// The second half of a double tap would press whatever the first half had opened or uncovered.
/** @type {string | null | undefined} */
let tappedUnder;
addEventListener(
  "click",
  (event) => {
    if (!event.detail) return;
    const title = [...document.querySelectorAll("dialog[open] h2")].pop()?.textContent;
    if (event.detail < 2) tappedUnder = title;
    if (tappedUnder === title) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
});
