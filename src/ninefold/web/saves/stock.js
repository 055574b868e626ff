// Puzzles come from the server, or from a small stock when it cannot be reached.
/** @import { Dealt, Level, Style, Variant } from "../game/types.js" */
import { LEVELS } from "../game/grid.js";
import { api } from "../shell/api.js";
import { familyOf } from "../ui/words.js";
import { isDealt } from "./format.js";
import { read, write } from "./storage.js";

/** Nearly all that the catalogue has of a kind, so that no puzzle comes twice before the others. */
const RECENT = 980;
/** How long to wait for the server when the stock could serve instead. */
const PATIENCE = 2500;
/** How long to wait otherwise, before saying that the server does not answer. */
export const LONGEST_DEAL = 20_000;

/** @typedef {{variant: Variant, level: Level, style?: Style}} Kind */

/** From Expert up no Killer has givens, so there is only one style.
 * @param {Pick<Kind, "variant" | "level">} kind */
export const hasStyles = ({ variant, level }) =>
  variant === "killer" && LEVELS.slice(0, 3).includes(level);

/** The kind's name in the saves, such as "killer-easy" or "newspaper-easy".
 * @param {Kind} kind */
export const slotOf = (kind) => `${familyOf(kind)}-${kind.level}`;
/** @type {(name: string, kind: Kind) => string} */
const keyOf = (name, kind) => `${name}.${slotOf(kind)}`;
/** @type {(name: string, kind: Kind) => unknown[]} */
const listOf = (name, kind) => [read(keyOf(name, kind)) ?? []].flat();
/** @param {Kind} kind */
export const stockOf = (kind) => listOf("stock", kind).filter(isDealt);
/** @type {(kind: Kind, games: Dealt[]) => unknown} */
export const keepInStock = (kind, games) => write(keyOf("stock", kind), games);
/** @param {Kind} kind */
const recentOf = (kind) => listOf("recent", kind).filter(Number.isInteger);
/** @param {Kind} kind */
export const toAvoid = (kind) => [...recentOf(kind), ...stockOf(kind).map(({ number }) => number)];

/** @type {(kind: Kind, timeout?: number) => Promise<Dealt>} */
async function fromServer(kind, timeout) {
  const body = {
    variant: kind.variant,
    level: kind.level,
    style: kind.style,
    recent: toAvoid(kind),
  };
  const dealt = await api("/api/games", { body, timeout });
  write("owner", dealt.owner);
  return dealt;
}

/** @type {(kind: Kind) => Promise<Dealt>} */
export async function deal(kind) {
  const dealt = await fromServer(kind, stockOf(kind).length ? PATIENCE : LONGEST_DEAL).catch(
    (error) => {
      const [first, ...rest] = stockOf(kind);
      if (!first) throw error;
      keepInStock(kind, rest);
      return first;
    },
  );
  write(keyOf("recent", kind), [...recentOf(kind), dealt.number].slice(-RECENT));
  return dealt;
}
