// The coach's panel beside the board, and its calls to the server.
/** @import { Solvable } from "../../engine/types.js" */
/** @import { Child } from "../../ui/dom.js" */

import { settings, settingsEvents } from "../../saves/settings.js";
import { ApiError, problem } from "../../shell/api.js";
import { el, icon, iconButton, loadStyle, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { loadWords, say } from "../../ui/words.js";
import { lessonAddress } from "../step.js";
import { openPanel, position } from "./playing.js";

export const PATIENCE = 20_000;

export const loadFrame = () =>
  Promise.all([loadWords("coach", "techniques"), loadStyle("coach/frame.css")]);

/** A panel with a heading, words that scroll, and a footer for buttons. It starts by waiting.
 * @param {string} label */
export function openFrame(label) {
  const panel = openPanel(label);
  const heading = el("h2");
  const counter = el("span", { class: "counter" });
  const lesson = el(
    "a",
    { class: "button quiet" },
    icon("learn"),
    el("span", {}, say("coach.lesson")),
  );
  const body = el("div", { class: "coach-words", role: "group", "aria-label": label, tabindex: 0 });
  const footer = el("footer");
  const header = el(
    "header",
    {},
    counter,
    heading,
    lesson,
    iconButton(say("game.close"), "close", panel.close),
  );
  set(panel.element, { class: "panel coach" }, header, body, footer);

  /** @type {(title: string, technique?: string, count?: string) => void} */
  function setTitle(title, technique, count = "") {
    const about = technique && say("coach.lesson_on", { technique: title });
    const href = technique && lessonAddress(technique);
    heading.textContent = title;
    counter.textContent = count;
    set(lesson, { href, "aria-label": about, hidden: !technique });
  }
  /** @param {Child[]} content */
  function show(...content) {
    body.replaceChildren();
    set(body, {}, ...content).scrollTop = 0;
  }
  /** @param {string[]} lines */
  function tell(...lines) {
    show(...lines.map((line) => el("p", {}, line)));
    announce(lines.join(" "));
  }

  setTitle(label);
  show(el("p", { class: "thinking" }, say("coach.thinking")));
  panel.element.focus();
  // The server's sentences name cells in the notation that they were asked for.
  const { notation } = settings;
  const closeIfRenamed = () => settings.notation === notation || panel.close();
  settingsEvents.addEventListener("change", closeIfRenamed, { signal: panel.signal });
  return { ...panel, footer, setTitle, show, tell };
}

/** @typedef {ReturnType<typeof openFrame>} Frame */

/** What every question to the engine says of the game being played.
 * @returns {Solvable} */
export function aboutTheGame() {
  const { puzzle, solution } = position().dealt;
  return { puzzle, solution, notation: settings.notation === "r1c1" ? "r1c1" : "a1" };
}

/** @param {unknown} error */
export const excuse = (error) =>
  error instanceof ApiError && !error.status ? say("coach.offline") : problem(error);
