// Fits the printed sheet to one page by measuring it, since only this device knows its fonts.

import "../main.js";
import { find, on } from "../ui/page.js";

/** Letter is the shorter paper: 255 mm inside the margins. A little is kept for rounding. */
const PAGE_PX = (250 / 25.4) * 96;
const SIZES_PT = [10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6];

function fit() {
  const poster = find("#poster");
  /** Leaves the type at the first size that fits. @param {number} pages */
  const fitsOn = (pages) =>
    SIZES_PT.some((size) => {
      poster.style.setProperty("--type", `${size}pt`);
      return poster.offsetHeight <= pages * PAGE_PX;
    });
  poster.classList.add("measured");
  const fitsOnOne = fitsOn(1);
  // Short of two whole pages, as columns seldom break at the very foot of one.
  if (!fitsOnOne) fitsOn(1.8);
  poster.classList.remove("measured");
  find("#two-pages").hidden = fitsOnOne;
}

document.addEventListener("click", ({ target }) => target === find("#print") && print());
on("changed", fit);
fit();
