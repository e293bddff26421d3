// The home page says which tables have saves waiting on this phone, and sends them.

import "../main.js";
import { countInWords } from "../sync/connection-note.js";
import { sendOldest, unsent } from "../sync/outbox.js";
import { storedTables } from "../sync/store.js";
import { _ } from "../ui/i18n.js";
import { fill, find, make } from "../ui/page.js";

const RETRY_MS = 5000;

/** @type {Set<string>} */
const sentTo = new Set();

/** @param {string} table none, if this phone has to join it again */
const linkTo = (table) => find(`.menu a[href="/t/${table}/"]`);

/** @param {string} table */
function notice(table) {
  const [saves, name] = [unsent(table), linkTo(table)?.querySelector("bdi")?.cloneNode(true)];
  const news = saves.length ? countInWords(saves) : _("What was waiting on this phone is saved.");
  // Translators: follows "2 hands are waiting on this phone."
  const advice = !name && ` ${_("Join that table again to send it.")}`;
  return make("p.notice", name && make("b", name, ": "), news, advice);
}

async function keepSending() {
  const tables = storedTables().filter((table) => unsent(table).length);
  fill(find("#unsent"), ...[...new Set([...tables, ...sentTo])].map(notice));
  let pause = RETRY_MS;
  for (const table of tables.filter(linkTo)) {
    if (!(await sendOldest(table, async () => true))) continue;
    sentTo.add(table);
    pause = 0;
  }
  if (tables.some(linkTo)) setTimeout(keepSending, pause);
}

keepSending();
