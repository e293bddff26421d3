// Holds off pull-to-refresh on iOS 15, where no style can.

let startY = 0;
addEventListener("touchstart", ({ touches }) => (startY = touches[0].clientY));
addEventListener(
  "touchmove",
  (event) => {
    const inPage = !(/** @type {Element} */ (event.target).closest("dialog, .dock"));
    if (inPage && scrollY <= 0 && event.touches[0].clientY > startY) event.preventDefault();
  },
  { passive: false },
);
