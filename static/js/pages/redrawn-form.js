// The server redraws some forms after each choice. A morph leaves ticks and selections as
// they were tapped, so those that the server changed are set here.

import "../main.js";
import { find, findAll } from "../ui/page.js";

document.addEventListener("htmx:after:swap", (event) => {
  const { ctx } = /** @type {CustomEvent} */ (event).detail;
  if (ctx.response.status === 409) return;
  for (const control of findAll("#live input, #live option")) {
    if (control instanceof HTMLOptionElement) control.selected = control.defaultSelected;
    else if (control instanceof HTMLInputElement) control.checked = control.defaultChecked;
  }
  // A morph also leaves folds closed, so those that hold an error are opened here.
  for (const fault of findAll("#live [role=alert]"))
    fault.closest("details")?.setAttribute("open", "");
  if (ctx.response.status === 422) find("#live [role=alert]")?.scrollIntoView({ block: "center" });
});

// A preset goes into the form at once, so that a Save before the redraw saves that preset.
document.addEventListener(
  "click",
  ({ target }) => {
    const { use, reset = "" } = /** @type {HTMLElement} */ (target).dataset;
    if (!use) return;
    find("[name=use]").setAttribute("value", use);
    find("[name=reset]").setAttribute("value", reset);
  },
  true,
);
