// The player's own part in a challenge: their name, and the way to the board.
/** @import { Table } from "../../challenges/types.js" */
/** @import { Part, Room } from "./room.js" */
import { join, play } from "../../challenges/joining.js";
import { choices, choose } from "../../challenges/membership.js";
import { hasFinished, isRemoved, nameOf } from "../../challenges/table.js";
import { ApiError } from "../../shell/api.js";
import { attempt } from "../../shell/attempt.js";
import { button, el, set, setText } from "../../ui/dom.js";
import { toast } from "../../ui/notices.js";
import { say, timeText } from "../../ui/words.js";
import { sayWithName } from "../records/parts.js";
import { formOf, labelled } from "./parts.js";

const LONGEST_NAME = 30;

/** What the form's button does, if there is anything to do.
 * @type {(table: Table) => "join" | "play" | "continue" | "save_name" | undefined} */
function nextStep({ you, status }) {
  if (isRemoved(you) || (!you && status === "closed")) return undefined;
  if (!you) return status === "held" ? "join" : "play";
  if (hasFinished(you) || status !== "open") return "save_name";
  return you.state === "playing" ? "continue" : "play";
}

/** The message that says how things stand for this player.
 * @type {(table: Table) => string} */
function situation({ you, status, entries }) {
  if (isRemoved(you)) return "you_were_removed";
  if (hasFinished(you)) return `you_${entries.length === 1 && you?.place ? "alone" : you?.state}`;
  if (status === "closed") return "is_closed";
  if (status === "held") return you ? "waiting" : "join_and_wait";
  return entries[0]?.place ? "to_beat" : "be_first";
}

/** It is about the player's own time, or else the one to beat.
 * @param {Table} table */
function leadOf(table) {
  const line = hasFinished(table.you) ? table.you : table.entries[0];
  const facts = { time: timeText(line?.score_ms ?? 0), place: line?.place ?? 0 };
  return sayWithName(`challenge.${situation(table)}`, line ? nameOf(line) : "", facts);
}

/** @type {(room: Room) => Part} */
export function playerPart({ id, refresh, signal }) {
  /** @type {Table} */
  let table;
  let isEdited = false;
  const field = el("input", {
    class: "field",
    autocomplete: "nickname",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: LONGEST_NAME,
    placeholder: say("challenge.optional"),
    value: choices().name,
    oninput: () => {
      isEdited = true;
    },
  });

  /** Joins, or saves the name, and gives the game if the table has no time of this player's. */
  async function enter() {
    const name = isEdited || !table.you ? field.value : undefined;
    const dealt = await join(id, name).catch((error) => {
      // The server words its other refusals for the player.
      const isBadName = error.isRefusal && error.message === say("common.failed");
      throw isBadName
        ? new ApiError(422, say("challenge.bad_name", { most: LONGEST_NAME }))
        : error;
    });
    if (name !== undefined) choose({ name: name.trim() });
    isEdited = false;
    await refresh();
    return signal.aborted ? null : dealt;
  }
  async function submit() {
    const step = nextStep(table);
    const dealt = await enter();
    if (step === "save_name") toast(say("challenge.name_saved"));
    else if (hasFinished(table.you)) toast(say("challenge.solved_before"));
    else if (dealt) await play(table, dealt);
  }
  async function toBoard() {
    const dealt = await enter();
    if (dealt) await play(table, dealt);
  }

  const lead = el("p", { class: "lead", role: "status" });
  const go = el("button");
  const row = el("div", { class: "field-row" }, labelled(say("challenge.your_name"), field), go);
  const form = formOf(submit, row);
  const replay = button(say("game.replay"), () => attempt(toBoard), {
    icon: "restart",
    class: "button quiet",
  });

  /** @param {Table} next */
  function show(next) {
    const isStart = table?.status === "held" && next.status === "open";
    table = next;
    const step = nextStep(table);
    const said = el("span", {}, ...leadOf(table));
    // A screen reader would read the same words out again.
    if (said.textContent !== lead.textContent) lead.replaceChildren(said);
    form.hidden = !step;
    replay.hidden = !hasFinished(table.you) || table.status === "held" || table.is_yours;
    if (step) setText(go, say(`challenge.${step}`));
    set(go, { class: step === "save_name" ? "button" : "button primary" });
    if (table.you && !isEdited && document.activeElement !== field)
      field.value = table.you.name ?? "";
    if (isStart && table.you && step !== "save_name" && step) attempt(toBoard);
  }
  return { element: el("section", { class: "card stack you" }, lead, form, replay), show };
}
