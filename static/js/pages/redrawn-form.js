// The server redraws some forms after each choice. A morph leaves ticks and selections as
// they were tapped, so those that the server changed are set here.

import { find, findAll } from "../main.js";

document.addEventListener("htmx:after:swap", (event) => {
  const { ctx } = /** @type {CustomEvent} */ (event).detail;
  if (ctx.response.status === 409) return;
  for (const control of findAll("#live input, #live option")) {
    if (control instanceof HTMLOptionElement) control.selected = control.defaultSelected;
    else if (control instanceof HTMLInputElement) control.checked = control.defaultChecked;
  }
  if (ctx.response.status === 422) find("#live [role=alert]")?.scrollIntoView({ block: "center" });
});
