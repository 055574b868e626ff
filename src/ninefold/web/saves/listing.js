// All the saved games together. The first board needs only its own, so this is loaded on demand.
import { remembering } from "../game/remember.js";
import { gameOf, keysUnder, readClock, readSave } from "./games.js";
import { namesUnder } from "./storage.js";

/** Every game in this browser, finished or not, the last played first. There may be hundreds, so a
 * log is played through only when its `game` is asked for. */
export function savedGames() {
  // Listing the keys is slow, so it is done once for all.
  const logKeys = keysUnder("log.");
  return namesUnder("game.")
    .flatMap((slot) => {
      const save = readSave(slot, logKeys);
      if (!save) return [];
      const played = remembering(() => gameOf(slot, save));
      return {
        slot,
        dealt: save.attempt.dealt,
        isFinished: save.events.some(([, { what }]) => what === "finish"),
        seen: readClock(slot, save.attempt.id).seen,
        get game() {
          return played();
        },
      };
    })
    .sort((one, other) => other.seen - one.seen);
}

export const gamesInProgress = () => savedGames().filter(({ isFinished }) => !isFinished);
