// Results wait here until the server confirms them. It stores a result once, however often sent.
/** @import { Dealt, Game, Verdict } from "../game/types.js" */
import { score } from "../game/game.js";
import { ApiError, api } from "../shell/api.js";
import { namesUnder, read, setAside, write } from "./storage.js";

const RETRY = { first: 2000, longest: 60_000 };

/** Fires "change", and "verdict" with `{id, verdict}` as its detail. */
export const outboxEvents = new EventTarget();

/** @param {Game} game */
const resultOf = ({ id, dealt, elapsed, mistakes, hints, replay, finishedAt }) => ({
  id,
  ticket: dealt.ticket,
  grid: dealt.solution,
  elapsed_ms: elapsed,
  mistakes,
  hints,
  replay,
  finished_at: finishedAt ?? "",
  variant: dealt.variant,
  level: dealt.level,
  day: dealt.day,
  imported: dealt.imported,
});

/** @typedef {ReturnType<typeof resultOf>} Result */

/** Oldest first.
 * @type {() => Result[]} */
export const waitingResults = () =>
  namesUnder("outbox.")
    .flatMap((id) => {
      const stored = read(`outbox.${id}`);
      return (
        (stored && (stored.result?.id === id ? stored.result : setAside(`outbox.${id}`))) ?? []
      );
    })
    .sort((one, other) => Date.parse(one.finished_at) - Date.parse(other.finished_at));

/** @param {Pick<Dealt, "variant" | "level">} kind */
const bestKey = ({ variant, level }) => `best.${variant}-${level}`;

/** The best first attempt: the server's last word on it, or a better one that is still waiting.
 * @type {(kind: Pick<Dealt, "variant" | "level">) => number | null} */
export function bestTime(kind) {
  const waiting = waitingResults()
    .filter((result) => bestKey(result) === bestKey(kind) && !result.replay)
    .map(({ elapsed_ms, hints }) => score({ elapsed: elapsed_ms, hints }));
  const best = Math.min(Number(read(bestKey(kind)) ?? Infinity), ...waiting);
  return Number.isFinite(best) ? best : null;
}

/** @param {Game} game */
export function postResult(game) {
  write(`outbox.${game.id}`, { version: 1, result: resultOf(game) });
  outboxEvents.dispatchEvent(new Event("change"));
  sendResults();
}

/** @param {string} id */
export const wasRefused = (id) => Boolean(read(`refused.${id}`));

/** The cause may have passed, as when the host had started on the wrong database. */
export function retryRefused() {
  for (const id of namesUnder("refused.")) {
    write(`outbox.${id}`, read(`refused.${id}`));
    write(`refused.${id}`, undefined);
  }
}

/** For a player who deletes their data. */
export function forgetResults() {
  for (const prefix of ["outbox.", "refused.", "best."]) {
    for (const name of namesUnder(prefix)) write(prefix + name, undefined);
  }
  outboxEvents.dispatchEvent(new Event("change"));
}

/** @type {(result: Result) => Promise<Verdict | null>} */
async function deliver(result) {
  const { variant, level, day, imported, ...sent } = result;
  try {
    const verdict = await api("/api/results", { body: { ...sent, adopt: true }, timeout: 15_000 });
    write(bestKey(result), verdict.best_ms ?? undefined);
    return verdict;
  } catch (error) {
    if (!(error instanceof ApiError && error.isRefusal)) throw error;
    write(`refused.${result.id}`, { version: 1, result, detail: error.message });
    return null;
  }
}

let sending = Promise.resolve();
let retry = { delay: RETRY.first, timer: 0 };

/** Sends what waits, in order, and tries again later if it must. Never rejects. */
export function sendResults() {
  sending = sending.then(async () => {
    clearTimeout(retry.timer);
    try {
      for (const result of waitingResults()) {
        const verdict = await deliver(result);
        write(`outbox.${result.id}`, undefined);
        outboxEvents.dispatchEvent(
          new CustomEvent("verdict", { detail: { id: result.id, verdict } }),
        );
        outboxEvents.dispatchEvent(new Event("change"));
      }
      retry.delay = RETRY.first;
    } catch {
      const timer = setTimeout(sendResults, retry.delay);
      retry = { delay: Math.min(2 * retry.delay, RETRY.longest), timer };
    }
  });
  return sending;
}
