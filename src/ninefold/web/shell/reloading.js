// Curing a file that would not load, by loading the page again.
import { asset } from "../ui/dom.js";
import { ApiError } from "./api.js";

/** A page younger than this may itself be such a reload, and must not start a loop. */
const YOUNG = 1500;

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
  const cures = probe?.status === 404 || (probe?.ok && isRetry && performance.now() > YOUNG);
  if (cures) location.reload();
  return cures;
}
