// What every dialog does about the Back button.

/**
 * Opens a dialog so that Back closes it, and stays on the page.
 * @param {HTMLDialogElement} dialog
 */
export function openOverPage(dialog) {
  // The entry is reused, never popped: history.back() lands late, on whatever opens next.
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  if (!dialog.open) dialog.showModal();
}

addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
});
