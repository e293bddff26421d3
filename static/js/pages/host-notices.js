// Keeps the host's warnings up to date: a damaged database, or a server whose clock is wrong.

import "../main.js";
import { request } from "../sync/connection.js";
import { find } from "../ui/page.js";

const EVERY_MS = 30000;
let shown = "";

async function refresh() {
  const html = document.hidden ? undefined : (await request("notices"))?.body.html;
  if (html !== undefined && (html !== shown || !html))
    find("#host-notices").innerHTML = shown = html;
}

refresh();
setInterval(refresh, EVERY_MS);
