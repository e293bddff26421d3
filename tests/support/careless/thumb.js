// One player's thumb, inside the page: through Playwright, 200 hands would take half an hour.
// It presses whatever is under it, as a real one does.

(() => {
  const BETWEEN_TAPS_MS = 700;
  const DOUBLE_TAP_MS = 150;
  let [skipped, tapClock] = [0, 0];
  const realNow = Date.now;
  Date.now = () => realNow() + skipped;
  performance.now = () => tapClock;

  // A heartbeat that is under way when minutes pass at once must not seem minutes late.
  let serverIsAheadBy;
  const listen = EventSource.prototype.addEventListener;
  EventSource.prototype.addEventListener = function (name, listener, ...rest) {
    const onTime = ({ data }) => {
      serverIsAheadBy ??= Number(data) - Date.now();
      listener({ data: Date.now() + serverIsAheadBy });
    };
    listen.call(this, name, name === "beat" ? onTime : listener, ...rest);
  };

  const objections = new Map();
  const realFetch = fetch;
  window.fetch = async (...request) => {
    const response = await realFetch(...request);
    if (/(entries|actions)$/.test(request[0]) && response.status > 400 && response.status < 500) {
      const answer = await response.clone().json();
      for (const id of answer.ids) objections.set(id, answer);
    }
    return response;
  };

  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ visibilityProperty: true }),
    );
  const shown = (selector) => all(selector)[0];
  const named = (selector, label) => all(selector).find((e) => e.textContent.startsWith(label));
  const rest = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));
  const main = () => import(document.querySelector("script[src$='main.js']").src);
  const game = () => JSON.parse(shown("[data-game]").dataset.game);
  const waiting = () =>
    Object.keys(localStorage)
      .filter((key) => key.includes("/waiting/"))
      .map((key) => JSON.parse(localStorage[key]))
      .sort((a, b) => a.order - b.order);

  let [asked, doubles] = [[], false];

  async function tap(control, twice = doubles) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = { clientX: x + width / 2, clientY: y + height / 2 };
    const press = (target) => {
      const click = new MouseEvent("click", {
        ...point,
        detail: 1,
        bubbles: true,
        cancelable: true,
      });
      target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: tapClock }));
    };
    tapClock += BETWEEN_TAPS_MS;
    press(control);
    await rest(twice ? 20 : 0);
    if (!twice) return;
    tapClock += DOUBLE_TAP_MS;
    press(document.elementFromPoint(point.clientX, point.clientY));
    await rest();
  }

  /** Whether a numbered hand was begun before the one that is being counted had ended. */
  function isOlder(number, endedAt) {
    const start = waiting().findLast(({ action }) => action?.kind === "start");
    const { id, hand, hands } = start ? { id: `new-${start.id}`, hand: 1, hands: {} } : game();
    if (number < hand && !hands[number]) return true;
    const { stamps = {}, results } = hands[number] ?? {};
    const stored = Object.keys(stamps).filter((player) => results[player].kind !== "sat-out");
    const own = waiting().filter(
      (each) => each.game === id && each.hand === number && !each.action,
    );
    const times = [...stored.map((p) => stamps[p][2]), ...own.map((each) => each.madeAtByServer)];
    return Math.min(...times) < endedAt;
  }

  const onBoard = () => Number(shown(".top p").innerText.match(/hand (\d+)/)?.[1] ?? game().hand);

  async function answerWhichHand(endedAt) {
    const options = all("#question[open] .options button");
    if (!options.length) return true;
    asked.push("Same hand, or a new one?");
    const truth = options.find((each) => !isOlder(parseInt(each.title.slice(5)), endedAt));
    await tap(truth ?? shown("#question[open] .link"));
    return !!truth;
  }

  async function tapIn(cards, thenNext) {
    const key = (card) => shown(`#keypad[open] .keys [data-card="${card}"]`);
    if (!cards) return tap(named("#keypad[open] .link", "Sat out"));
    for (const card of cards) if (key(card)) await tap(key(card), false);
    const save = (thenNext && shown("[data-part=next]")) || shown("[data-part=save]");
    if (!save) return;
    await tap(save);
    while (shown("#question[open]")) {
      const answer = shown("#question[open] button");
      asked.push(answer.ariaLabel ? "Only these cards, or all?" : answer.textContent);
      await tap(answer);
    }
  }

  /** Taps the obvious button for a player, and says whether that led anywhere. */
  async function reachFor({ player, own, endedAt, woke }, what) {
    const startOffline = named("button", "Start offline");
    if (startOffline) await tap(startOffline);
    const button = () =>
      (own && shown(`[data-do=own-${what}]`)) ||
      shown(`tr[data-player="${player}"] [data-do=${what}]`);
    // With the last hand's winner still on the board, there is no such button.
    const next = shown("[data-do=next-hand]");
    if (!button() && next && isOlder(onBoard(), endedAt)) await tap(next);
    if (!button()) return false;
    const settled = () => localStorage[`scorekeeper/${document.body.dataset.table}/settled`];
    const before = settled();
    await tap(button());
    // A phone that has just woken looks for the table before it acts.
    const hasActed = () => shown("dialog[open]") || settled() !== before;
    for (let patience = 150; woke && patience && !hasActed(); patience -= 1) await rest(20);
    return answerWhichHand(endedAt);
  }

  async function putAway() {
    while (shown("dialog[open]")) {
      await tap(shown("#question[open] .link") ?? shown("dialog[open] [aria-label=Close]"));
    }
    return asked.splice(0);
  }

  window.thumb = {
    skip(ms) {
      skipped += ms;
      dispatchEvent(new StorageEvent("storage", { key: "" })); // redraws, as a heartbeat would have
    },

    async enter(entry) {
      doubles = entry.doubles;
      const reached = await reachFor(entry, entry.cards ? "cards" : "out");
      if (reached && entry.cards && shown("#keypad[open]")) await tapIn(entry.cards, false);
      return putAway();
    },

    /** A whole hand: who went out, then the cards of whoever the keypad asks for. */
    async enterAll(entry) {
      doubles = entry.doubles;
      let reached = await reachFor(entry, "out");
      // If that only completed the last hand, no keypad opens, and anyone would tap again.
      if (reached && !shown("#keypad[open]")) reached = await reachFor(entry, "out");
      for (let left = 9; reached && left && shown("#keypad[open]"); left -= 1) {
        await tapIn(entry.cardsByName[shown("#keypad-title").textContent.split("'")[0]], true);
      }
      return putAway();
    },

    /** The first of the server's questions that is on the screen, with the saves that it is about. */
    question() {
      const card = shown("#objections > div");
      const answer = objections.get(waiting().find(({ id }) => objections.has(id))?.id);
      if (!card || !answer) return null;
      return { answer, saves: waiting().filter(({ id }) => answer.ids.includes(id)) };
    },

    async answer({ label, ids }) {
      const button = named("#conflicts button", label);
      if (!button) return false;
      for (const id of ids) objections.delete(id);
      await tap(button);
      return true;
    },

    /** Whether all that it can send has gone, and its board is at that revision. */
    isAtRest: async (revision) => {
      const { connection } = await main();
      const isCurrent = parseInt(connection.tag) >= revision && connection.state === "online";
      return isCurrent && (!waiting().length || !!thumb.question());
    },

    warnsOfWaitingEntries: () =>
      !!waiting().length && !!(shown("#conflicts > div > div") ?? shown(".unsent")),
  };
})();
