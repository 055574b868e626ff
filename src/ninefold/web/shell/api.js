// Calls to our server.
import { say } from "../ui/words.js";

/** Its message is a sentence for the player. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  /** @param {number} status @param {unknown} [detail] */
  constructor(status, detail) {
    const fallback = status ? "game.server_error" : "game.offline";
    super(typeof detail === "string" && status < 500 ? detail : say(fallback));
    this.status = status;
    /** Our server's own no, which trying again will not change. A proxy's has no `detail`. */
    this.isRefusal = typeof detail === "string" && status === 422;
  }
}

/** @typedef {{body?: unknown, method?: string, timeout?: number, file?: boolean}} Options */

/** The first call may bring the player's cookie, so the others wait for it.
 * @type {Promise<unknown> | undefined} */
let first;

/** Sends JSON, by POST if there is a body, and gives the JSON answer, or a Blob for a `file`.
 * @type {(path: string, options?: Options) => Promise<any>} */
export function api(path, options = {}) {
  if (first) return first.then(() => call(path, options));
  const answer = call(path, options);
  first = Promise.race([answer.catch(() => {}), new Promise((done) => setTimeout(done, 3000))]);
  return answer;
}

/** @type {typeof api} */
async function call(path, options = {}) {
  const { body, method = body ? "POST" : "GET", timeout = 120_000 } = options;
  const request = {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  };
  const response = await fetch(path, request).catch(() => null);
  if (!response) throw new ApiError(0);
  if (response.status === 204) return null;
  if (response.ok && options.file) return response.blob();
  const answer = await response.json().catch(() => undefined);
  if (!response.ok) throw new ApiError(response.status, answer?.detail);
  if (answer === undefined) throw new ApiError(0);
  return answer;
}

/** A sentence about any failure. A file that would not load means a lost connection too.
 * @param {unknown} error */
export function problem(error) {
  if (error instanceof ApiError) return error.message;
  console.error(error);
  return say("game.offline");
}
