// What only the maker can do to a challenge as a whole.
/** @import { Table } from "../../challenges/types.js" */
/** @import { Part, Room } from "./room.js" */
import { about, hasFinished } from "../../challenges/table.js";
import { attempt } from "../../shell/attempt.js";
import { ask } from "../../ui/dialog.js";
import { button, el, set } from "../../ui/dom.js";
import { toggle } from "../../ui/fields.js";
import { say } from "../../ui/words.js";
import { card } from "./parts.js";

/** @type {(room: Room) => Part} */
export function controlsPart(room) {
  const { id, refresh } = room;
  /** @type {Table} */
  let table;
  let changing = Promise.resolve();
  let unconfirmed = 0;

  /** In the order of the taps. Meanwhile a switch stays as the maker has put it.
   * @param {Partial<Table>} body */
  function change(body) {
    unconfirmed++;
    changing = changing.then(async () => {
      await attempt(() => about(id, "", { method: "PATCH", body }));
      await refresh();
      unconfirmed--;
      show(table);
    });
  }
  async function close() {
    const count = table.entries.filter((line) => !hasFinished(line)).length;
    const [title, yes] = [say("challenge.ask_close"), say("challenge.close")];
    if (!count || (await ask(title, say("challenge.close_warning", { count }), yes))) {
      change({ status: "closed" });
    }
  }
  async function download() {
    // A download has no way to report a failure, so ask first.
    await about(id);
    el("a", { href: `/api/challenges/${id}?format=csv`, download: true }).click();
  }

  const help = toggle(say("challenge.wish_help"), true, (on) => change({ help: on }));
  const held = toggle(say("challenge.wish_held"), false, (on) =>
    change({ status: on ? "held" : "open" }),
  );
  const closing = button(say("challenge.close"), close);
  const reopening = button(say("challenge.reopen"), () => change({ status: "open" }));
  const switches = el("div", {}, help, held);
  const element = card(
    "controls",
    switches,
    el(
      "div",
      { class: "actions" },
      button(say("challenge.project"), () => project(room), { icon: "table" }),
      button(say("challenge.csv"), () => attempt(download), { icon: "download" }),
      closing,
      reopening,
    ),
  );

  /** @param {Table} next */
  function show(next) {
    table = next;
    const isClosed = table.status === "closed";
    [switches.hidden, closing.hidden, reopening.hidden] = [isClosed, isClosed, !isClosed];
    // Once people are playing, there is no start left to hold.
    held.hidden = table.status === "open" && table.entries.some(({ state }) => state === "playing");
    if (unconfirmed) return;
    check(help, table.help);
    check(held, table.status === "held");
  }
  return { element, show };
}

/** @type {(toggle: HTMLElement, on: boolean) => void} */
function check(toggle, on) {
  for (const box of toggle.querySelectorAll("input")) box.checked = on;
}

/** Fills the screen with the ways in and the table, large enough for the back of a room.
 * @param {Room} room */
function project({ root, signal }) {
  const showing = new AbortController();
  const until = { signal: showing.signal };
  const opener = document.activeElement;
  function stop() {
    showing.abort();
    way.remove();
    set(root, { "data-projected": false });
    if (document.fullscreenElement) document.exitFullscreen();
    if (opener instanceof HTMLElement) opener.focus();
  }
  const way = button(say("challenge.stop_projecting"), stop, { class: "button quiet way-out" });
  set(root, { "data-projected": true }, way);
  way.focus();
  // An iPhone has no full screen, and there the layout alone changes.
  document.documentElement.requestFullscreen?.().catch(() => {});
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || stop(), until);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && stop(), until);
  signal.addEventListener("abort", stop, until);
}
