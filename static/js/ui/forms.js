// What every htmx form has in common: an id that survives a retry, and a word on how it went.

import { catchUp, checkConnection } from "../sync/connection.js";
import { read, write } from "../sync/store.js";
import { openOverPage } from "./dialogs.js";
import { _ } from "./i18n.js";
import { announce, button, find, findAll, live, randomId, slug } from "./page.js";
import { playersClockwise } from "./seats.js";
import { toast } from "./toast.js";

const panel = /** @type {HTMLDialogElement} */ (find("#panel"));

/** The same form sent again, before any answer, is the same change. @type {Map<string, string>} */
const unanswered = new Map();

/**
 * @param {string} url
 * @param {Record<string, unknown>} values
 */
export const post = (url, values = {}) =>
  htmx.ajax("POST", url, { source: document.body, values, target: live });

/** @param {string} url */
export const undoButton = (url, label = _("Undo")) => button(".link", label, () => post(url));

/** @param {any} ctx whether a person is waiting for this request */
const wasAskedFor = (ctx) => !ctx?.sourceElement?.matches("#live, [data-unasked]");

export function watchForms() {
  if (read("news")) report(read("news"));
  write("news", undefined);
  listen("htmx:config:request", prepare);
  listen("htmx:after:request", inspect);
  listen("htmx:error", ({ ctx }) => wasAskedFor(ctx) && complainOfNoServer());
  listen("htmx:after:swap", () => announce("changed"));
  listen("refused", ({ text }) => complain(text));
  listen("saved", saved);
  listen("htmx:after:settle", (detail, event) => {
    if (event.target !== find("#panel-content")) return;
    openOverPage(panel);
  });
  panel.addEventListener("close", () => panel.open || find("#panel-content").replaceChildren());
}

/**
 * @param {string} name
 * @param {(detail: any, event: Event) => unknown} listener
 */
function listen(name, listener) {
  document.addEventListener(name, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail, event),
  );
}

/**
 * @param {any} detail
 * @param {Event} event
 */
function prepare({ ctx }, event) {
  const { method, action, body, submitter } = ctx.request;
  if (method !== "POST") return;
  if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm))
    return event.preventDefault();
  if (submitter && "sendsTimeZone" in submitter.dataset) {
    body.set("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  }
  if (find(".seating", ctx.sourceElement)?.closest("form") === ctx.sourceElement) {
    body.delete("player");
    for (const player of playersClockwise(ctx.sourceElement)) body.append("player", player);
  }
  ctx.sameForm = `${action} ${new URLSearchParams(body)}`;
  unanswered.set(ctx.sameForm, unanswered.get(ctx.sameForm) ?? randomId());
  body.set("id", unanswered.get(ctx.sameForm));
  // A refused form comes back inside its whole page.
  Object.assign(ctx, { target: live, select: "#live > *", swap: "innerMorph" });
}

/**
 * @param {any} detail
 * @param {Event} event
 */
function inspect({ ctx }, event) {
  const { status, headers } = ctx.response;
  if (!headers.has("Scorekeeper")) {
    event.preventDefault();
    if (wasAskedFor(ctx)) complainOfNoServer();
  } else if (ctx.sameForm && status < 500) {
    // After a Start, the page is about to be left: one more tap must not start another.
    if (!headers.get("HX-Trigger")?.includes('"then": "')) unanswered.delete(ctx.sameForm);
    if (status === 422) panel.close();
    // The form that was filled in, which is not the one sent if a question came between.
    for (const form of /** @type {HTMLFormElement[]} */ (findAll("#live form"))) {
      if (form.getAttribute("action") !== ctx.request.action) continue;
      form.removeAttribute("hx-morph-skip");
      if (status !== 204 || !form.matches("[data-empties]")) continue;
      form.reset();
      find(".understood", form)?.replaceChildren();
    }
  }
}

/** @typedef {{text: string, undo: string | null, label: string, then: string | null}} Outcome */

/** @param {Outcome} outcome */
function saved(outcome) {
  panel.close();
  if (outcome.then) {
    if (slug && outcome.text) write("news", outcome);
    return location.assign(outcome.then);
  }
  report(outcome);
  if (slug) catchUp();
}

/** @param {Outcome} outcome */
function report({ text, undo, label }) {
  toast(() => (text ? { text, buttons: [!!undo && undoButton(undo, label)] } : undefined));
}

export function complainOfNoServer() {
  complain(_("That needs the server, which can't be reached. Try again when it is back."));
  checkConnection();
}

/** @param {string} text */
function complain(text) {
  panel.close();
  toast(() => ({ text, bad: true }));
}

addEventListener("pagehide", () => unanswered.clear());
