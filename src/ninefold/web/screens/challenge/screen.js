// Challenges: one of them if the address names it, and otherwise the ways to join or make one.
/** @import { Screen } from "../../shell/router.js" */
import { say } from "../../ui/words.js";
import { showLobby } from "./lobby.js";
import { showRoom } from "./room.js";

export const topics = ["challenge", "records"];

/** @param {Screen} screen */
export async function show(screen) {
  const [id] = screen.path;
  screen.setTitle(say(id ? "challenge.title" : "screens.menu_challenge"));
  await (id ? showRoom(screen, id) : showLobby(screen));
}
