// The step at which most of a class stalled. Its board stays folded away until it is asked for,
// since the table may be on a projector while some are still playing.
/** @import { Table } from "../../challenges/types.js" */
/** @import { ShownWay } from "../../engine/types.js" */
/** @import { Cell, Puzzle } from "../../game/types.js" */
/** @import { Part, Room } from "./room.js" */
import { about, hasFinished } from "../../challenges/table.js";
import { engine } from "../../engine/client.js";
import { settings } from "../../saves/settings.js";
import { attempt } from "../../shell/attempt.js";
import { el, setText, styled } from "../../ui/dom.js";
import { loadWords, say } from "../../ui/words.js";
import { fill } from "../records/parts.js";
import { card } from "./parts.js";

/**
 * @typedef {object} Stall As server/challenges/looking_back.py describes it.
 * @property {number} step
 * @property {Cell} cell
 * @property {number} stalled
 * @property {number} players
 * @property {Puzzle} puzzle
 * @property {string} solution
 * @property {string} digits
 */

/** A player who is stuck changes nothing in the table, so time alone is a reason to ask again. */
const PAUSE = 10_000;

/** @type {(room: Room) => Part} */
export function stallPart({ id }) {
  /** @type {Stall | null} */
  let stall = null;
  /** @type {{step: number, way: ShownWay | null} | undefined} */
  let explained;
  let asked = { at: -Infinity, finished: 0 };

  /** @param {Stall} stall */
  async function wayAt({ step, puzzle, solution, digits, cell }) {
    if (explained?.step !== step) {
      const notation = /** @type {"a1" | "r1c1"} */ (settings.notation);
      const question = { puzzle, solution, digits, notation, paid_for: cell };
      const words = loadWords("techniques", "coach");
      const [{ way }] = await Promise.all([engine("next_digit", question), words]);
      explained = { step, way };
    }
    return explained.way;
  }

  async function unfold() {
    const at = stall;
    if (!details.open || !at) return;
    fill(lesson, el("div", { class: "loads" }));
    const [way, { stepAt }] = await Promise.all([wayAt(at), styled(import("./stall-step.js"))]);
    fill(lesson, ...stepAt(at, way));
  }

  /** @param {Table} table */
  async function load({ blanks, is_yours }) {
    /** @type {Stall | null} */
    const found = await about(id, "/stall");
    // Finding the way is solver work, which a whole class need not ask for.
    const way = found && is_yours ? await wayAt(found) : null;
    // The words must not change under a step that is being shown.
    if (details.open) return;
    stall = found;
    element.hidden = !stall;
    if (!stall) return;
    const { step, stalled, players } = stall;
    const technique = way && say(`techniques.${way.steps[way.key].technique}`);
    const needs = technique ? ` ${say("challenge.stall_needs", { technique })}` : "";
    setText(summary, say("challenge.stall", { step, steps: blanks, stalled, players }) + needs);
  }

  const summary = el("p");
  const lesson = el("div", { class: "stall-step" });
  const details = el(
    "details",
    { ontoggle: () => attempt(unfold) },
    el("summary", {}, say("challenge.show_step")),
    lesson,
  );
  const element = card("stall", summary, details);
  element.hidden = true;

  /** @param {Table} table */
  function show(table) {
    const finished = table.entries.filter(hasFinished).length;
    const isDue = performance.now() - asked.at > PAUSE || finished !== asked.finished;
    if (!isDue || !(table.is_yours || hasFinished(table.you))) return;
    asked = { at: performance.now(), finished };
    // The table says so if the server has gone.
    load(table).catch(() => {});
  }
  return { element, show };
}
