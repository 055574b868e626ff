// Starting a game of the player's own puzzle, from a link, a file or the editor.
/** @import { Listed, Opened } from "../../engine/types.js" */
import { engine } from "../../engine/client.js";
import { ifStillWanted } from "../../play/dealing.js";
import { resumeOwnGame, withLinkedGames } from "../../play/linked.js";
import { playDealt } from "../../play/start.js";
import { toast } from "../../ui/notices.js";
import { translated } from "../../ui/words.js";

/** @param {Opened} opened */
function begin({ game, progress, remarks }) {
  if (resumeOwnGame(game.puzzle, progress)) return;
  playDealt(game, progress);
  for (const remark of remarks) toast(() => translated(remark), { stays: true });
}

/** Plays the first puzzle in a text of any format.
 * @param {string} text */
export async function playText(text) {
  const opened = await ifStillWanted(text, () => withLinkedGames(engine("open_link", { text })));
  if (opened) begin(opened);
}

/** Plays a puzzle that has been read already, with whatever came with it.
 * @param {Listed} listed */
export async function playListed(listed) {
  const { puzzle } = listed;
  const answer = await ifStillWanted(JSON.stringify(puzzle), () =>
    withLinkedGames(engine("play_puzzle", { puzzle })),
  );
  if (answer) begin({ ...listed, ...answer });
}
