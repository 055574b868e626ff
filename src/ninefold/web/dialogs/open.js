// Opening a dialog by its name.
/** @import { Name } from "./loading.js" */
import { attempt } from "../shell/attempt.js";
import { load } from "./loading.js";

/** @type {Set<Name>} */
const opening = new Set();

/** @param {Name} name */
export async function open(name) {
  // A second tap while it loads opens nothing more. A result is never kept waiting.
  if (name === "solved" ? opening.has(name) : opening.size) return;
  opening.add(name);
  await attempt(async () => (await load(name)).show());
  opening.delete(name);
}
