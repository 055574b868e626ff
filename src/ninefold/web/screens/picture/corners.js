// Marking a grid's corners on a picture in which none was found.
import { button, el, set, svg } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @typedef {[number, number]} Corner Shares of the picture's width and height. */

/** @type {Record<string, Corner>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.005;

/** @returns {Corner[]} */
export const firstCorners = () => [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];

/** `corners` are moved in place, so that they are still there after a try that fails.
 * @type {(page: string, corners: Corner[], read: () => void) => HTMLElement} */
export function cornerMarker(page, corners, read) {
  const image = el("img", { src: page, alt: "", draggable: "false" });
  const outline = svg("polygon");
  const showOutline = () => set(outline, { points: corners.join(" ") });

  /** @type {(corner: Corner, index: number) => HTMLElement} */
  function handle(corner, index) {
    const label = say("picture.corner", { number: index + 1 });
    const element = el("button", { type: "button", "aria-label": label });
    /** @param {number[]} place */
    function moveTo(place) {
      for (const axis of [0, 1]) corner[axis] = Math.min(1, Math.max(0, place[axis]));
      Object.assign(element.style, { left: `${100 * corner[0]}%`, top: `${100 * corner[1]}%` });
      showOutline();
    }
    /** The point keeps its distance from the finger, which would otherwise hide it. */
    let grip = { x: 0, y: 0, from: corner };
    element.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
      element.setPointerCapture(pointerId);
      grip = { x, y, from: [...corner] };
    });
    element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!element.hasPointerCapture(pointerId)) return;
      const { x, y, from } = grip;
      moveTo([from[0] + (clientX - x) / image.width, from[1] + (clientY - y) / image.height]);
    });
    element.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      moveTo(corner.map((share, axis) => share + way[axis] * STEP * (event.shiftKey ? 10 : 1)));
    });
    moveTo(corner);
    return element;
  }

  const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  return el(
    "section",
    { class: "picture-marking" },
    el("p", {}, say("picture.corners")),
    el(
      "div",
      { class: "picture-corners" },
      image,
      svg("svg", frame, outline),
      ...corners.map(handle),
    ),
    button(say("picture.read_corners"), read, { class: "button primary" }),
  );
}
