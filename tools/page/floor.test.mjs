import assert from "node:assert/strict";
import { test } from "node:test";
import { tooNewInScript, tooNewInStyle } from "./floor.mjs";

const SCRIPTS = [
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["AbortSignal.any([a])", "AbortSignal.any"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["window.requestIdleCallback(a)", ".requestIdleCallback"],
  ["document.startViewTransition(a)", ".startViewTransition"],
  ["await a", "top-level await"],
  ["a.showPopover()", ".showPopover"],
  ["a.union(b)", ".union"],
  ["navigator.vibrate(9)", "navigator.vibrate"],
  ['e("dialog", { closedby: "any" })', "closedby="],
];
const STYLES = [
  ["a { color: light-dark(red, blue) }", "light-dark()"],
  ["a { --ink: light-dark(red, blue) }", "light-dark()"],
  ["a { color: rgb(from red r g b) }", "from"],
  ["a { & b { color: red } }", "&"],
  ["a { field-sizing: content }", "field-sizing"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["a { backdrop-filter: none }", "backdrop-filter"],
  ["a:popover-open { color: red }", ":popover-open"],
  ["@starting-style { a { color: red } }", "@starting-style"],
];

for (const [find, samples] of [
  [tooNewInScript, SCRIPTS],
  [tooNewInStyle, STYLES],
]) {
  for (const [text, feature] of samples) {
    test(`${text} is too new`, () => assert.ok(find(text).has(feature), [...find(text).keys()]));
  }
}

test("newer syntax is refused", () => assert.throws(() => tooNewInScript("/[a--b]/v")));

test("what the floor has passes", () => {
  const script =
    "a.toSorted().at(-1); AbortSignal.timeout(9); a.level; async () => await a; a.fontWeight; ({ union() {} }).union()";
  assert.deepEqual([...tooNewInScript(script)], []);
  const style = `a:has(b) { color: color-mix(in srgb, red, blue); height: 1dvh }
    b { -webkit-backdrop-filter: none; backdrop-filter: none }
    @supports (top: round(1px, 1px)) { a { top: round(1px, 1px) } }`;
  const plain = [...tooNewInStyle(style).keys()].filter((name) => !name.startsWith("-webkit-"));
  assert.deepEqual(plain, []);
});
