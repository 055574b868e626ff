// The page's one way to ask the engine. No screen knows how a question travels.
/** @import { Calls } from "./types.js" */
import { api } from "../shell/api.js";
import { language } from "../ui/words.js";

/** Gives the answer to one of the calls in Python's `engine/`, or rejects with an `ApiError`.
 * `timeout` is in milliseconds.
 * @type {<Name extends keyof Calls>(name: Name, question: Calls[Name]["question"], options?: {timeout?: number}) => Promise<Calls[Name]["answer"]>} */
export const engine = (name, question, options) =>
  api(`/api/engine/${name}`, { body: { lang: language(), ...question }, ...options });
