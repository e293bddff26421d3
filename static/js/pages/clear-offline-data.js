// Taking a table off this device, with all that was stored for it.

import "../main.js";
import { unsent } from "../sync/outbox.js";
import { forgetTable } from "../sync/store.js";
import { _ } from "../ui/i18n.js";
import { base, find } from "../ui/page.js";

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = /** @type {CustomEvent} */ (event).detail;
  const asked = ctx.request.submitter?.id;
  if (asked !== "leave" && asked !== "destroy") return;
  if (asked === "leave" && !confirm(question())) return event.preventDefault();

  // Cleared before htmx sees the answer, since it then leaves the page.
  ctx.fetch = async (/** @type {string} */ url, /** @type {RequestInit} */ options) => {
    const response = await fetch(url, options);
    if (response.status === 204) await clear();
    return response;
  };
});

function question() {
  // Translators: "its" is this device's.
  const loss = unsent().length ? _("Its entries that have not been sent will be lost.") : "";
  return `${find(".links[data-confirm]").dataset.confirm} ${loss}`.trim();
}

async function clear() {
  forgetTable();
  document.cookie = `game=; path=${base}; max-age=0`;
  for (const name of (await window.caches?.keys()) ?? []) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (new URL(request.url).pathname.startsWith(base)) await cache.delete(request);
    }
    // The home page's copy names this table. The next board to be opened fetches it afresh.
    await cache.delete("/", { ignoreVary: true });
    if ((await (await cache.match("/app"))?.text()) === base) await cache.delete("/app");
  }
}
