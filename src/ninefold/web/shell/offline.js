// Getting ready for a lost connection, and catching up when it returns.
import { sendResults } from "../saves/outbox.js";
import { fillStock } from "../saves/stock.js";
import { asset } from "../ui/dom.js";

/** The first board comes first. */
const SETTLE = 1500;

function catchUp() {
  sendResults()
    .then(fillStock)
    .catch(() => {});
}

export function prepareForOffline() {
  // The service worker keeps this version's files for as long as a page holds its lock.
  navigator.locks
    ?.request(asset(""), { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  sendResults();
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  setTimeout(() => {
    navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
    catchUp();
  }, SETTLE);
}

/** With no service worker, a page outlives its files when the server is upgraded. The game is
 * saved, so loading again costs nothing. */
export async function reloadIfOutdated() {
  const response = await fetch(asset("main.js"), { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  if (response?.status === 404) location.reload();
  return response?.status === 404;
}
