// Making a challenge before playing: which puzzle, and on what terms.
/** @import { Dealt, Puzzle } from "../../game/types.js" */
/** @import { Kind } from "../../saves/stock.js" */
import { joinOwn, make } from "../../challenges/joining.js";
import { addressOf } from "../../challenges/table.js";
import { engine } from "../../engine/client.js";
import { LEVELS, VARIANTS } from "../../game/grid.js";
import { currentGame, currentSlot } from "../../play/current.js";
import { hasStyles, LONGEST_DEAL } from "../../saves/stock.js";
import { api } from "../../shell/api.js";
import { navigate } from "../../shell/navigation.js";
import { el } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { isLoopback } from "../../ui/links.js";
import { gameName, kindName, say } from "../../ui/words.js";
import { today } from "../records/days.js";
import { card, formOf, labelled } from "./parts.js";

/** @typedef {{name: string, game: () => Dealt | Promise<Dealt>}} Source */

/** @param {object} body */
const dealt = (body) => api("/api/games", { body, timeout: LONGEST_DEAL });

/** The puzzles to choose from, under their headings. The first is chosen to begin with.
 * @type {(puzzle: Puzzle | undefined) => Record<string, Source[]>} */
function sourcesWith(puzzle) {
  /** @type {Source[]} */
  const own = [];
  if (puzzle) {
    const game = async () => (await engine("play_puzzle", { puzzle })).game;
    own.push({ name: say("challenge.source_given"), game });
  }
  if (currentSlot()) {
    const playing = currentGame().dealt;
    own.push({
      name: say("challenge.source_board", { game: gameName(playing) }),
      game: () => playing,
    });
  }
  const daily = VARIANTS.map((variant) => ({
    name: say("challenge.source_daily", { variant: say(`common.${variant}`) }),
    game: () => dealt({ variant, day: today() }),
  }));
  /** @type {Kind[]} */
  const kinds = VARIANTS.flatMap((variant) => LEVELS.map((level) => ({ variant, level })));
  for (const kind of kinds.filter(hasStyles)) kinds.push({ ...kind, style: "newspaper" });
  const fresh = kinds.map((kind) => ({
    name: say("challenge.source_new", { kind: kindName(kind) }),
    game: () => dealt(kind),
  }));
  return { own, daily, fresh };
}

/** `puzzle` is one that the player has brought in.
 * @type {(puzzle: Puzzle | undefined, signal: AbortSignal) => HTMLElement} */
export function makingCard(puzzle, signal) {
  const groups = Object.entries(sourcesWith(puzzle)).filter(([, sources]) => sources.length);
  const list = el(
    "select",
    { class: "field" },
    ...groups.map(([heading, sources]) =>
      el(
        "optgroup",
        { label: say(`challenge.sources_${heading}`) },
        ...sources.map(({ name }) => el("option", {}, name)),
      ),
    ),
  );
  const wishes = { help: true, held: false, plays: true };
  /** @param {keyof typeof wishes} name */
  const wish = (name) =>
    toggle(say(`challenge.wish_${name}`), wishes[name], (on) =>
      Object.assign(wishes, { [name]: on }),
    );

  async function submit() {
    const { plays, ...terms } = wishes;
    const game = await groups.flatMap(([, sources]) => sources)[list.selectedIndex].game();
    const challenge = await make(game, terms);
    // The challenge exists by now, and its own screen offers to join.
    if (plays) await joinOwn(challenge, game).catch(() => {});
    if (!signal.aborted) navigate(addressOf(challenge.id));
  }
  return card(
    "make",
    el("p", { class: "muted" }, say("challenge.about_making")),
    isLoopback() && el("p", { class: "note" }, say("challenge.loopback")),
    formOf(
      submit,
      labelled(say("challenge.puzzle"), list),
      el("div", {}, wish("help"), wish("held"), wish("plays")),
      el("button", { class: "button primary" }, say("challenge.make")),
    ),
  );
}
