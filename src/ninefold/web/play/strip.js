// The line under the board, which says the one most useful thing.
/** @import { Game } from "../game/types.js" */
/** @import { GameView } from "./view.js" */
import { openSolved } from "../dialogs/solved.js";
import { combinations } from "../game/candidates.js";
import { boardOf } from "../game/game.js";
import { cageOf, digitsOf } from "../game/grid.js";
import { settings, settingsEvents } from "../saves/settings.js";
import { attempt } from "../shell/attempt.js";
import { button, el } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { HINT_PRICE, perform, rewindLabel } from "./actions.js";
import { act, currentGame, hand, playEvents, remark } from "./current.js";
import { playNew } from "./start.js";
import { clashText } from "./view.js";

/** @type {typeof import("./sum.js") | undefined} */
let sums;

settingsEvents.addEventListener("change", async () => {
  if (!settings.expert || sums) return;
  sums = await import("./sum.js").catch(() => undefined);
  playEvents.dispatchEvent(new Event("change"));
});

/** @param {string} text */
const line = (text) => el("p", {}, text);

/** Gives what a screen reader should say of it. A focused button hands the focus to its successor.
 * @type {(strip: HTMLElement, game: Game, view: GameView) => string | undefined} */
export function fillStrip(strip, game, view) {
  const { content, spoken } = stripFor(game, view);
  const old = [...strip.children];
  if (old.length !== content.length || old.some((child, at) => !child.isEqualNode(content[at]))) {
    const place = [...strip.querySelectorAll("button")].findIndex((each) => each.matches(":focus"));
    strip.replaceChildren(...content);
    strip.querySelectorAll("button")[place]?.focus();
  }
  return spoken;
}

/** @type {(game: Game, view: GameView) => {content: HTMLElement[], spoken?: string}} */
function stripFor(game, view) {
  const { selected, armed } = hand;
  /** @param {string} text */
  const spoken = (text) => ({ content: [line(text)], spoken: text });
  if (game.finishedAt) return { content: afterSolving() };
  if (remark) return spoken(remark);
  if (game.paused) return { content: [] };
  if (selected.length > 1) return spoken(sums?.sumText(game, view.digits, selected) ?? "");

  const cage = settings.showCombinations ? cageOf(game.dealt.puzzle, selected[0]) : -1;
  const here = view.clashes.find(({ cells }) => cells.includes(hand.cursor));
  const clash = here ?? (cage < 0 ? view.clashes[0] : undefined);
  if (!view.digits.includes(0)) {
    const text = say("game.full_but_wrong");
    return { content: trouble(here ? `${text} ${clashText(here)}` : text), spoken: text };
  }
  if (clash) return { content: trouble(clashText(clash)) };
  if (cage >= 0) return { content: [combinationList(game, view.digits, cage)] };
  if (armed !== null)
    return spoken(say(armed ? "game.armed" : "game.armed_erase", { digit: armed }));
  return { content: game.moves.length || selected.length ? [] : [welcome(game)] };
}

/** @param {Game} game */
function welcome({ replay, dealt }) {
  if (replay) return line(say("game.replay_started"));
  const href = dealt.variant === "killer" ? "/learn/killer" : "/learn/sudoku";
  return el("p", {}, say("game.welcome"), " ", el("a", { href }, say("game.how_to_play")));
}

/** @param {string} text */
const trouble = (text) => [
  el(
    "div",
    { class: "trouble" },
    line(text),
    button(rewindLabel(), () => perform("rewind"), {
      icon: "rewind",
      class: "button rewind",
      title: rewindLabel(),
      "data-cost": settings.showMistakes ? null : HINT_PRICE,
    }),
  ),
];

const afterSolving = () => [
  button(say("game.result"), () => openSolved(currentGame())),
  button(say("game.another"), () => attempt(() => playNew(currentGame().dealt)), {
    class: "button primary",
  }),
];

/** @type {(game: Game, digits: number[], index: number) => HTMLElement} */
function combinationList(game, digits, index) {
  const { puzzle } = game.dealt;
  const [sum, cells] = puzzle.cages[index];
  const struck = boardOf(game).struckCombinations[index] ?? [];
  const all = combinations(puzzle, digits, puzzle.cages[index]);
  // On a narrow screen the end of the list is out of sight.
  all.sort((one, other) => Number(other.fits) - Number(one.fits));
  const chips = all.map(({ mask, fits }) =>
    button(digitsOf(mask).join(""), () => act({ move: ["combination", index, mask] }), {
      class: "chip",
      "aria-pressed": struck.includes(mask),
      "aria-description": say(fits ? "game.strike_out" : "game.ruled_out"),
      "data-ruled-out": !fits,
    }),
  );
  const group = { class: "combinations", role: "group", "aria-label": say("game.combinations") };
  return el(
    "div",
    { ...group, "data-cage": index },
    line(say("game.cage_sum", { sum, count: cells.length })),
    ...chips,
  );
}
