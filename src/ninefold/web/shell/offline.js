// Getting ready for a lost connection, and catching up when it returns.
import { prepare } from "../dialogs/loading.js";
import { retryRefused, sendResults } from "../saves/outbox.js";
import { fillStock } from "../saves/stock.js";
import { asset } from "../ui/dom.js";
import { ApiError } from "./api.js";

/** The first board comes first. */
const SETTLE = 1500;

function catchUp() {
  sendResults()
    .then(fillStock)
    .catch(() => {});
}

/** Over plain HTTP there is no service worker, but the page can load what a new game needs. */
async function keepFiles() {
  if (isSecureContext) return navigator.serviceWorker.register("/service-worker.js");
  prepare("mode");
  prepare("options");
  prepare("solved");
}

export function prepareForOffline() {
  // The service worker keeps this version's files for as long as a page holds its lock.
  navigator.locks
    ?.request(asset(""), { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  retryRefused();
  sendResults();
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  setTimeout(() => {
    keepFiles().catch(() => {});
    catchUp();
  }, SETTLE);
}

/** Loads the page again if that would cure `error`, and tells whether it did. With no service
 * worker a page outlives its files when the server is upgraded, and a browser may never retry an
 * import that once failed. The game is saved, so this costs nothing.
 * @param {unknown} [error] */
export async function reloadIfCure(error) {
  if (error instanceof ApiError) return false;
  const probe = await fetch(asset("main.js"), { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  const isRetry = /import/i.test(String(error)) && navigator.userActivation?.isActive;
  const cures = probe?.status === 404 || (probe?.ok && isRetry && performance.now() > SETTLE);
  if (cures) location.reload();
  return cures;
}
