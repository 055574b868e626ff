// Game mode: choosing the variant and the level, and Restart.
/** @import { Game, Variant } from "../game/types.js" */
import { digitsIn, hasProgress, score } from "../game/game.js";
import { LEVELS, VARIANTS } from "../game/grid.js";
import { currentGame, currentSlot } from "../play/current.js";
import { playKind, playNew, restart, resume, slotOf } from "../play/start.js";
import { gamesInProgress, removeGame } from "../saves/games.js";
import { attempt } from "../shell/attempt.js";
import { ask, closeDialogs, openDialog } from "../ui/dialog.js";
import { button, el, iconButton, set } from "../ui/dom.js";
import { segmented } from "../ui/fields.js";
import { gameName, say, timeText } from "../ui/words.js";

/** @param {Game} game */
function progressText(game) {
  const count = digitsIn(game).filter((digit) => !digit).length;
  return say("game.progress", { count, time: timeText(score(game)) });
}

/** @type {(name: string, slot: string, detail: string, choose: () => unknown) => HTMLElement} */
const choice = (name, slot, detail, choose) =>
  set(
    button(name, () => attempt(choose), {
      class: "choice",
      "aria-current": slot === currentSlot(),
      autofocus: slot === currentSlot(),
      "aria-description": detail,
    }),
    {},
    el("small", { "aria-hidden": true }, detail),
  );

/** A daily, imported or replayed puzzle. No new game takes its place, so it can be given up.
 * @param {{slot: string, game: Game}} saved */
function otherGame({ slot, game }) {
  const origin = game.dealt.day ? "menu_daily" : game.dealt.imported ? "imported" : "replay";
  const [kind, label] = [gameName(game.dealt), say("game.give_up")];
  const detail = `${say(`game.${origin}`)} · ${progressText(game)}`;
  async function giveUp() {
    if (!(await ask(say("game.ask_new"), say("game.discard", { kind }), label))) return;
    removeGame(slot);
    closeDialogs();
    show();
  }
  return el(
    "div",
    { class: "other-game" },
    choice(kind, slot, detail, () => resume(slot)),
    slot !== currentSlot() && set(iconButton(label, "trash", giveUp), { "aria-description": kind }),
  );
}

export function show() {
  const saved = gamesInProgress();
  const kind = { variant: currentGame().dealt.variant, level: currentGame().dealt.level };
  const levels = el("div", { class: "choices levels", role: "group", "aria-labelledby": "level" });

  /** @param {Variant} variant */
  function showLevels(variant) {
    kind.variant = variant;
    const choices = LEVELS.map((level) => {
      const slot = slotOf({ variant, level });
      const game = saved.find((each) => each.slot === slot && hasProgress(each.game))?.game;
      const detail = game ? progressText(game) : say(`game.about_${level}`);
      const element = choice(say(`common.${level}`), slot, detail, () =>
        playKind({ variant, level }),
      );
      return set(element, { "data-started": Boolean(game) });
    });
    levels.replaceChildren(...choices);
  }
  showLevels(kind.variant);

  const others = saved.filter(({ slot, game }) => slot !== slotOf(game.dealt)).map(otherGame);
  const variants = VARIANTS.map(
    (each) => /** @type {[Variant, string]} */ ([each, say(`common.${each}`)]),
  );
  openDialog(
    say("game.gameMode"),
    segmented(say("game.variant"), variants, kind.variant, showLevels),
    el("h3", { id: "level" }, say("game.level")),
    levels,
    others.length > 0 && el("h3", {}, say("game.other_games")),
    others.length > 0 && el("div", { class: "choices" }, ...others),
    el(
      "div",
      { class: "actions" },
      button(say("game.restart"), restart, { icon: "restart" }),
      button(say("game.new_game"), () => attempt(() => playNew(kind)), { class: "button primary" }),
    ),
  );
}
