// Every variant and level at a glance. Each figure leads to its own statistics.
/** @import { Kind } from "../records/known.js" */
import { LEVELS, VARIANTS } from "../../game/grid.js";
import { el } from "../../ui/dom.js";
import { kindName, say, timeText } from "../../ui/words.js";
import { totalsOf } from "../records/known.js";
import { numberText } from "../records/parts.js";

/** Nothing, unless something was solved at another kind than the one `shown`.
 * @param {Kind} shown */
export function overview(shown) {
  const rows = LEVELS.map((level) => VARIANTS.map((variant) => ({ ...shown, variant, level })));
  /** @param {Kind} kind */
  const isShown = ({ variant, level }) => variant === shown.variant && level === shown.level;
  if (rows.flat().every((kind) => isShown(kind) || !totalsOf(kind).solved)) return false;

  /** @type {(name: string, scope: string) => HTMLElement} */
  const heading = (name, scope) => el("th", { scope }, say(name));
  const head = ["screens.level", ...VARIANTS.map((variant) => `common.${variant}`)];
  const body = rows.map((kinds) =>
    el(
      "tr",
      {},
      heading(`common.${kinds[0].level}`, "row"),
      ...kinds.map((kind) => el("td", {}, summary(kind, isShown(kind)))),
    ),
  );
  return el(
    "table",
    { class: "table overview" },
    el("thead", {}, el("tr", {}, ...head.map((name) => heading(name, "col")))),
    el("tbody", {}, ...body),
  );
}

/** @type {(kind: Kind, isShown: boolean) => HTMLElement | string} */
function summary(kind, isShown) {
  const { solved, best_ms } = totalsOf(kind);
  if (!solved) return "–";
  const replays = kind.replay ? "&replays=true" : "";
  const link = {
    href: `/statistics?variant=${kind.variant}&level=${kind.level}${replays}`,
    "aria-current": isShown ? "page" : null,
    "aria-description": kindName(kind),
  };
  const count = say("statistics.solved_count", { count: solved, number: numberText(solved) });
  return el("a", link, el("b", {}, timeText(best_ms)), " ", el("small", {}, count));
}
