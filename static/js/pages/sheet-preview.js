// The Import button stands outside the part of the page that the server redraws.

import "../main.js";
import { find } from "../ui/page.js";

document.addEventListener("htmx:after:swap", () => {
  find("#import").toggleAttribute("disabled", !find("#preview[data-ready]"));
});

// Enter in a field would import the sheet. Leaving the field redraws the preview instead.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.target.blur();
});
