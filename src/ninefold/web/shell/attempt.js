import { toast } from "../ui/notices.js";
import { problem } from "./api.js";
import { reloadIfCure } from "./reloading.js";

/** Does something that needs the server, and tells the player if it fails.
 * @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(await reloadIfCure(error))) toast(problem(error));
  }
}
