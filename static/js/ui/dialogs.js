// What every dialog does about the Back button.

let isOnDialogsEntry = !!history.state?.dialog;
let address = location.href;

/**
 * Opens a dialog so that Back closes it, and stays on the page.
 * @param {HTMLDialogElement} dialog
 */
export function openOverPage(dialog) {
  // The entry is reused, never popped: history.back() lands late, on whatever opens next.
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  [isOnDialogsEntry, address] = [true, location.href];
  if (!dialog.open) dialog.showModal();
}

addEventListener("popstate", () => {
  const open = /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);
  // With its dialog closed already, leaving the entry changes nothing, so Back goes one further.
  const wasIdle = isOnDialogsEntry && !open.length && location.href === address;
  [isOnDialogsEntry, address] = [!!history.state?.dialog, location.href];
  if (wasIdle && !isOnDialogsEntry) history.back();
  for (const dialog of open) dialog.close();
});
