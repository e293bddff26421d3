// One line above the main button, for what has just happened. The board's own messages come first.

import { fill, find, findAll, make } from "./page.js";

const SHOWN_MS = 10000;

/** @typedef {{text: string, bad?: boolean, buttons?: (HTMLElement | false | undefined)[]}} News */

/** @type {(() => News | undefined) | undefined} */
let describe;
let expiry = 0;

/** @param {() => News | undefined} [news] asked again whenever something changes */
export function toast(news) {
  describe = news;
  clearTimeout(expiry);
  if (news) expiry = setTimeout(expire, SHOWN_MS);
  paintToast();
}

export function paintToast() {
  const news = describe?.();
  const givesWay =
    news && !news.bad && findAll(".message:not(.can-wait)").some((each) => each.offsetHeight);
  const line =
    news &&
    !givesWay &&
    make(news.bad ? "p.bad" : "p", make("span", news.text), ...(news.buttons ?? []));
  fill(find("#toast"), line);
  document.body.classList.toggle("has-news", !!line);
}

function expire() {
  if (find("#toast").matches(":focus-within")) expiry = setTimeout(expire, SHOWN_MS);
  else toast();
}
