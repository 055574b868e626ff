// Learn: the guide's pages, a lesson for every technique, and practice.
/** @import { Screen } from "../../shell/router.js" */
import { lessonAddress } from "../../coach/step.js";
import { el, icon } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { loadBook } from "./book.js";
import { contents, PAGES } from "./contents.js";
import { lesson } from "./lesson.js";
import { practice } from "./practice.js";

export const topics = ["guide", "lessons", "techniques", "coach"];

/** @param {Screen} screen */
export async function show({ root, path, signal, setTitle }) {
  const book = await loadBook();
  if (signal.aborted) return;
  const [name] = path;
  const address = `/learn/${path.join("/")}`;
  const technique = book.ladder.find((each) =>
    [lessonAddress(each.name), `${lessonAddress(each.name)}/practise`].includes(address),
  );
  const toContents = el(
    "a",
    { class: "button quiet to-contents", href: "/learn" },
    icon("learn"),
    say("guide.all"),
  );

  if (!name) {
    setTitle(say("game.menu_learn"));
    return root.append(...contents(book));
  }
  if (technique) {
    const title = say(`techniques.${technique.name}`);
    const isPractice = path.length > 2;
    setTitle(isPractice ? say("guide.practise_title", { technique: title }) : title);
    root.append(...(isPractice ? practice : lesson)(book, technique));
  } else if (path.length === 1 && Object.hasOwn(PAGES, name)) {
    setTitle(say(`guide.${name}`));
    root.append(el("p", { class: "lead" }, say(`guide.${name}_about`)), ...PAGES[name].make(book));
  } else {
    setTitle(say("game.menu_learn"));
    root.append(el("div", { class: "empty" }, icon("search"), el("p", {}, say("game.not_found"))));
  }
  root.append(toContents);
}
