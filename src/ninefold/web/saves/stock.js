// Puzzles come from the server, or from a small stock when it cannot be reached.
/** @import { Dealt, Level, Variant } from "../game/types.js" */
import { LEVELS, VARIANTS } from "../game/grid.js";
import { api } from "../shell/api.js";
import { isDealt } from "./format.js";
import { read, write } from "./storage.js";

const IN_STOCK = 3;
const RECENT = 100;
/** How long to wait for the server when the stock could serve instead. */
const PATIENCE = 2500;

/** @typedef {{variant: Variant, level: Level}} Kind */

/** @type {(name: string, kind: Kind) => string} */
const keyOf = (name, { variant, level }) => `${name}.${variant}-${level}`;
/** @type {(name: string, kind: Kind) => unknown[]} */
const listOf = (name, kind) => [read(keyOf(name, kind)) ?? []].flat();
/** @param {Kind} kind */
const stockOf = (kind) => listOf("stock", kind).filter(isDealt);
/** @param {Kind} kind */
const recentOf = (kind) => listOf("recent", kind).filter(Number.isInteger);

/** @type {(kind: Kind, timeout?: number) => Promise<Dealt>} */
async function fromServer(kind, timeout) {
  const recent = [...recentOf(kind), ...stockOf(kind).map(({ number }) => number)];
  const body = { variant: kind.variant, level: kind.level, recent };
  const dealt = await api("/api/games", { body, timeout });
  write("owner", dealt.owner);
  return dealt;
}

/** @type {(kind: Kind) => Promise<Dealt>} */
export async function deal(kind) {
  const dealt = await fromServer(kind, stockOf(kind).length ? PATIENCE : undefined).catch(
    (error) => {
      const [first, ...rest] = stockOf(kind);
      if (!first) throw error;
      write(keyOf("stock", kind), rest);
      return first;
    },
  );
  write(keyOf("recent", kind), [...recentOf(kind), dealt.number].slice(-RECENT));
  return dealt;
}

/** Tops up every kind in turn, replacing puzzles that were dealt under a lost cookie. */
export async function fillStock() {
  const kinds = VARIANTS.flatMap((variant) => LEVELS.map((level) => ({ variant, level })));
  /** @param {Kind} kind */
  const usable = (kind) => stockOf(kind).filter(({ owner }) => owner === read("owner"));
  for (let wanted = 1; wanted <= IN_STOCK; wanted++) {
    for (const kind of kinds.filter((each) => usable(each).length < wanted)) {
      const dealt = await fromServer(kind);
      write(keyOf("stock", kind), [...usable(kind), dealt]);
    }
  }
}
