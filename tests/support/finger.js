// Runs before each page's own scripts. It takes over the clock by which the page judges what
// happened a moment ago, and moves it on where a person would pause: before a tap that would pass
// for the second half of a double tap.
{
  const watch = (window.stopwatch = { ahead: 0 });
  const now = performance.now.bind(performance);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => now() + watch.ahead;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + watch.ahead;
    },
  });

  let sinceThePause; // unknown until the first tap, since the last page's may count
  let isUnhurried = false;
  const listen = (type, listener) => addEventListener(type, listener, true);
  // Phone.double_tap twists its second touch.
  listen("pointerdown", (event) => (isUnhurried = event.pointerType === "mouse" && !event.twist));
  listen("click", ({ clientX: x, clientY: y, detail, target }) => {
    if (!detail) return;
    const isKey = !!target.closest("[data-repeats]");
    const looksDouble = (tap) => Math.hypot(x - tap.x, y - tap.y) < 30 && !(isKey && tap.isKey);
    if (isUnhurried && (sinceThePause?.some(looksDouble) ?? true)) {
      watch.ahead += 550;
      sinceThePause = [];
    }
    sinceThePause?.push({ x, y, isKey });
  });
}
