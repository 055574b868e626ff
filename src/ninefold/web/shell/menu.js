// The way to every other screen.
import { openKeys, openOptions } from "../dialogs/options.js";
import { openDialog } from "../ui/dialog.js";
import { button, el, icon } from "../ui/dom.js";
import { say } from "../ui/words.js";

const GROUPS = [
  ["daily", "learn"],
  ["statistics", "ranking", "player"],
  ["open", "editor", "share"],
];

/** @param {HTMLElement[]} actions More entries, for the screen that is showing. */
export function openMenuWith(...actions) {
  /** @param {string} name */
  function link(name) {
    const here = location.pathname.split("/")[1] === name ? "page" : null;
    return el(
      "a",
      { href: `/${name}`, "aria-current": here },
      icon(name),
      say(`game.menu_${name}`),
    );
  }
  const dialog = openDialog(
    say("game.menu"),
    el("nav", {}, ...GROUPS.map((names) => el("div", { class: "entries" }, ...names.map(link)))),
    el(
      "div",
      { class: "entries" },
      ...actions,
      button(say("game.options"), openOptions, { icon: "options", class: null }),
      button(say("game.keys"), openKeys, { icon: "keys", class: null }),
    ),
  );
  dialog.classList.add("menu");
  dialog.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && dialog.close(),
    true,
  );
}

export const openMenu = () => openMenuWith();
