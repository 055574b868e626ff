// Getting ready for a lost connection, and catching up when it returns.
import { prepare } from "../dialogs/loading.js";
import { retryRefused, sendResults } from "../saves/outbox.js";
import { fillStock } from "../saves/stock.js";
import { asset } from "../ui/dom.js";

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
  import("./pages.js").catch(() => {});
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
