// One challenge. Each of its parts is made once, and shown every new reading of the table.
/** @import { Table } from "../../challenges/types.js" */
/** @import { Screen } from "../../shell/router.js" */
import { about, repeat } from "../../challenges/table.js";
import { outboxEvents } from "../../saves/posting.js";
import { ApiError } from "../../shell/api.js";
import { el, set } from "../../ui/dom.js";
import { gameName, say } from "../../ui/words.js";
import { emptyState, failure, fill, staleNote } from "../records/parts.js";
import { controlsPart } from "./controls.js";
import { invitationPart } from "./invitation.js";
import { badge, termsOf } from "./parts.js";
import { playerPart } from "./player.js";
import { stallPart } from "./stall.js";
import { tablePart } from "./table.js";

const PAUSE = 2000;

/**
 * @typedef {object} Room What a part is given.
 * @property {string} id
 * @property {HTMLElement} root
 * @property {AbortSignal} signal
 * @property {() => Promise<void>} refresh Reads the table again, and shows it.
 */

/** @typedef {{element: HTMLElement, show: (table: Table) => void}} Part */

/** @type {(screen: Screen, id: string) => void} */
export function showRoom({ root, signal }, id) {
  /** @type {Part[] | undefined} */
  let parts;
  const stale = staleNote(() => refresh());

  /** @param {Table} table */
  function draw(table) {
    if (signal.aborted) return;
    parts ??= furnish({ id, root, signal, refresh }, table);
    stale.remove();
    for (const part of parts) part.show(table);
  }
  /** @param {unknown} error */
  function fail(error) {
    const isGone = error instanceof ApiError && [404, 422].includes(error.status);
    if (isGone) return showGone(error);
    if (!parts) fill(root, failure(error, refresh));
    else if (!stale.isConnected) root.prepend(stale);
  }
  /** @param {ApiError} error */
  function showGone(error) {
    watching.abort();
    const text = error.status === 404 ? error.message : say("screens.not_found");
    const lobby = el("a", { class: "button", href: "/challenge" }, say("screens.menu_challenge"));
    fill(root, emptyState("challenge", text, lobby));
  }
  const watching = new AbortController();
  signal.addEventListener("abort", () => watching.abort());
  fill(root, el("div", { class: "loads" }));
  const refresh = repeat(() => about(id).then(draw, fail), PAUSE, watching.signal);
  outboxEvents.addEventListener("change", refresh, { signal });
}

/** The maker has come to invite others, and anyone else to play.
 * @type {(room: Room, first: Table) => Part[]} */
function furnish(room, first) {
  const [player, invitation] = [playerPart(room), invitationPart(room, first)];
  const [terms, table, stall] = [termsPart(first), tablePart(room), stallPart(room)];
  // A teacher who is not playing needs the controls more than a way to the board.
  const makers = () => (first.you ? [player, controlsPart(room)] : [controlsPart(room), player]);
  const side = first.is_yours ? [invitation, ...makers()] : [player, invitation];
  /** @type {(name: string, parts: Part[]) => HTMLElement} */
  const column = (name, parts) => el("div", { class: name }, ...parts.map((part) => part.element));
  const columns = el(
    "div",
    { class: "room" },
    column("side", side),
    column("wide", [stall, table]),
  );
  fill(room.root, terms.element, set(columns, { "data-maker": first.is_yours }));
  return [terms, ...side, table, stall];
}

/** @type {(first: Table) => Part} */
function termsPart(first) {
  const badges = el("span", { role: "status" });
  /** @param {Table} table */
  function show(table) {
    const terms = termsOf(table);
    if (badges.textContent !== terms.join("")) fill(badges, ...terms.map(badge));
  }
  return { element: el("p", { class: "terms" }, el("b", {}, gameName(first)), badges), show };
}
