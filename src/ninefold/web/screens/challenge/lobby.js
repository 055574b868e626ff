// Joining a challenge by its code, making a new one, and finding an earlier one.
/** @import { Heading } from "../../challenges/types.js" */
/** @import { Screen } from "../../shell/router.js" */
import { addressOf } from "../../challenges/table.js";
import { ApiError, api } from "../../shell/api.js";
import { navigate } from "../../shell/navigation.js";
import { button, el } from "../../ui/dom.js";
import { gameName, say } from "../../ui/words.js";
import { puzzleInAddress } from "../open/checking.js";
import { failure, fill } from "../records/parts.js";
import { makingCard } from "./making.js";
import { badge, card, codeText, dateText, formOf, labelled, termsOf } from "./parts.js";

const CODE_DIGITS = 9;
const LISTED_AT_FIRST = 8;

/** @param {Screen} screen */
export function showLobby({ root, query, signal }) {
  const puzzle = puzzleInAddress(query);
  const cards = [codeCard(signal), makingCard(puzzle, signal)];
  // Whoever comes from Share has come to make one.
  if (puzzle || query.has("new")) cards.reverse();
  fill(root, el("div", { class: "lobby" }, ...cards, earlierCard()));
}

/** @param {AbortSignal} signal */
function codeCard(signal) {
  const field = el("input", {
    class: "field code",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    placeholder: "000 000 000",
  });
  async function find() {
    const typed = field.value.normalize("NFKC");
    const [pasted] = typed.match(/\/challenge\/\w+/) ?? [];
    if (pasted) return navigate(pasted);
    const code = typed.replace(/\D/g, "");
    if (code.length !== CODE_DIGITS) {
      throw new ApiError(422, say("challenge.code_length", { count: CODE_DIGITS }));
    }
    const { id } = await api("/api/challenges/code", { body: { code }, timeout: 20_000 });
    if (!signal.aborted) navigate(addressOf(id));
  }
  const go = el("button", { class: "button primary" }, say("challenge.join"));
  const row = el("div", { class: "field-row" }, labelled(say("challenge.code"), field), go);
  return card("join", formOf(find, row));
}

function earlierCard() {
  const list = el("div", { class: "stack" });
  const section = card("earlier", list);
  /** @type {(challenges: Heading[], count: number) => void} */
  function draw(challenges, count) {
    const all = () => draw(challenges, Infinity);
    const more = challenges.length > count && button(say("records.more"), all);
    fill(list, el("ul", {}, ...challenges.slice(0, count).map(listed)), more);
    section.hidden = !challenges.length;
  }
  function load() {
    api("/api/challenges").then(
      ({ challenges }) => draw(challenges, LISTED_AT_FIRST),
      (error) => {
        fill(list, failure(error, load));
        section.hidden = false;
      },
    );
  }
  section.hidden = true;
  load();
  return section;
}

/** @param {Heading} challenge */
function listed(challenge) {
  const { id, code, made_at, is_yours } = challenge;
  const facts = [is_yours && say("challenge.made_by_you"), dateText(made_at), codeText(code)];
  return el(
    "li",
    {},
    el("a", { href: addressOf(id) }, gameName(challenge)),
    ...termsOf(challenge).map(badge),
    el("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
  );
}
