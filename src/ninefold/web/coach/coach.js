// What the play screen loads when the player first asks for the coach.
export { explain } from "./explain.js";
export { walkThrough } from "./path.js";
