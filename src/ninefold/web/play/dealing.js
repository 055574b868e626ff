// Waiting for a puzzle from the server. Only one is awaited at a time, the player sees that it is
// on its way, and it starts no game if they have meanwhile turned to something else.
import { navigationEvents } from "../shell/navigation.js";
import { el } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { isOnScreen, session } from "./current.js";

/** @type {{name: string, wait: AbortController} | undefined} */
let awaited;

/**
 * What `request` gives, or undefined if it is no longer wanted: because the same was asked for
 * already, or because the player has since asked for another, closed the dialog in which they
 * asked, gone to another screen, or played on.
 * @type {<T>(name: string, request: () => Promise<T>) => Promise<T | undefined>}
 */
export async function ifStillWanted(name, request) {
  if (awaited?.name === name && !awaited.wait.signal.aborted) return undefined;
  awaited?.wait.abort();
  const wait = new AbortController();
  const { signal } = wait;
  awaited = { name, wait };

  const giveUp = () => wait.abort();
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const { log } = session.state.game;
  dialog?.addEventListener("close", giveUp, { signal });
  navigationEvents.addEventListener("change", giveUp, { signal });
  session.addWatcher(({ game }) => isOnScreen() && game.log !== log && giveUp(), signal);

  const sign = el("p", { class: "dealing", role: "status" }, say("game.dealing"));
  (dialog ?? document.body).append(sign);
  signal.addEventListener("abort", () => sign.remove());
  try {
    const answer = await request();
    return signal.aborted ? undefined : answer;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    giveUp();
  }
}
