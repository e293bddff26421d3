// From fingers and a laptop's keyboard to the keypad's actions.

import { find } from "../ui/page.js";
import { isSecondTap } from "../ui/taps.js";
import { actions, cardsOnKeypad, focusKeypad, openDraft } from "./keypad.js";
import { dialog, typedBox } from "./view.js";

export function watchKeys() {
  const keyArea = find(".keys", dialog);
  // A tapped key never takes the focus, so Enter goes on meaning Save.
  keyArea.addEventListener("mousedown", (event) => event.preventDefault());
  keyArea.addEventListener("touchend", pressOnLift);
  dialog.addEventListener("keydown", onKey);
}

/**
 * A frame sooner than a click, and two thumbs that overlap make no click at all.
 * @param {TouchEvent} event
 */
function pressOnLift(event) {
  // To the browser a thumb that rolls on its key is a scroll, even where nothing can move.
  if (event.cancelable) event.preventDefault();
  else if (dialog.scrollHeight > dialog.clientHeight || (visualViewport?.scale ?? 1) > 1) return;
  for (const { target, clientX, clientY } of event.changedTouches) {
    const key = /** @type {Element} */ (target).closest("button");
    if (!key) continue;
    const { left, right, top, bottom } = key.getBoundingClientRect();
    const isOnKey = left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
    if (isOnKey && !isSecondTap({ clientX, clientY }, key, event.timeStamp)) key.click();
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const [key, draft] = [event.key.toLowerCase(), openDraft()];
  const card = cardsOnKeypad().find((each) => each[6] === key);
  const typing = draft.typed !== null;
  if (key === "enter" && !(event.target instanceof HTMLButtonElement)) {
    if (!event.repeat) actions.save(!draft.own);
  } else if (key === "t") actions.switchMode();
  else if (typing) return void (/^[\d+]$/.test(key) && typedBox.focus());
  else if (key === "backspace") actions.takeBack(draft.cards.length - 1);
  else if (card) {
    if (!event.repeat) actions.tapCard(card[0]);
    focusKeypad();
  } else return;
  event.preventDefault();
}
