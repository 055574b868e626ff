// Keeping spare puzzles of every kind, from which stock.js deals when the server cannot be reached.
/** @import { Dealt } from "../game/types.js" */
/** @import { Kind } from "./stock.js" */
import { LEVELS, VARIANTS } from "../game/grid.js";
import { api } from "../shell/api.js";
import { hasStyles, keepInStock, stockOf, toAvoid } from "./stock.js";
import { read, write } from "./storage.js";

const IN_STOCK = 3;

/** @type {Kind[]} */
const KINDS = VARIANTS.flatMap((variant) =>
  LEVELS.flatMap((level) => {
    const kind = { variant, level };
    return hasStyles(kind) ? [kind, { ...kind, style: "newspaper" }] : [kind];
  }),
);

/** Tops up every kind in one request, replacing puzzles that were dealt under a lost cookie. */
export async function fillStock() {
  /** @param {Kind} kind */
  const usable = (kind) => stockOf(kind).filter(({ owner }) => owner === read("owner"));
  const shortages = KINDS.map((kind) => ({
    ...kind,
    count: IN_STOCK - usable(kind).length,
    recent: toAvoid(kind),
  })).filter(({ count }) => count > 0);
  if (!shortages.length) return;
  /** @type {Dealt[][]} */
  const deliveries = await api("/api/stock", { body: { shortages } });
  write("owner", deliveries[0][0].owner);
  for (const [index, kind] of shortages.entries()) {
    keepInStock(kind, [...usable(kind), ...deliveries[index]].slice(0, IN_STOCK));
  }
}
