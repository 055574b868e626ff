// The kinds of game: each variant and level, and the styles of the easier Killers.
/** @import { Kind } from "../saves/stock.js" */
import { LEVELS, VARIANTS } from "./grid.js";

/** From Expert up no Killer has givens, so there is only one style.
 * @param {Pick<Kind, "variant" | "level">} kind */
export const hasStyles = ({ variant, level }) =>
  variant === "killer" && LEVELS.indexOf(level) <= LEVELS.indexOf("hard");

/** @type {Kind[]} */
export const KINDS = VARIANTS.flatMap((variant) =>
  LEVELS.flatMap((level) => {
    const kind = { variant, level };
    return hasStyles(kind) ? [kind, { ...kind, style: "newspaper" }] : [kind];
  }),
);
