// Finds what a script or style sheet uses that the oldest supported browsers lack, by MDN's data.
//
// It reads the files that are sent, which have no types. So a name such as `.showPopover` counts
// as too new when every browser interface that has a member of that name is too new. A plain word
// that is only read, such as `.level`, is taken for the game's own data. TypeScript sees the rest
// of the language's library, since tsconfig.json gives it only that of 2023.
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { recursive, simple as walkScript } from "acorn-walk";
import { parse as parseStyle, walk as walkStyle } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers in which the game works. The test in index.html turns away older ones. */
export const FLOOR = { ios: "16.4", chrome: "111", firefox: "121" };

/** The latest edition of JavaScript whose syntax all of them can parse. */
const EDITION = 2022;

/** The browsers of the floor that lack a feature. One that MDN does not list is lacked by none.
 * @type {(feature: any) => string[]} */
function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(FLOOR)
    .filter(([browser, oldest]) => {
      const statements = [support[browser === "ios" ? "safari_ios" : browser] ?? []].flat();
      return !statements.some((statement) => holdsIn(statement, Number(oldest)));
    })
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** @type {(statement: any, version: number) => boolean} */
function holdsIn({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  if (!version_added || flags || prefix || alternative_name) return false;
  const number = (/** @type {string} */ text) => Number.parseFloat(text.replace("≤", ""));
  return (
    number(version_added) <= version && !(version_removed && number(version_removed) <= version)
  );
}

/** What is too new, each with the browsers that lack it. */
class Findings extends Map {
  /** Notes `name` unless one of the things that it may mean is in every browser.
   * @type {(name: string, meanings: any[]) => void} */
  check(name, meanings) {
    const lacks = meanings.filter((meaning) => meaning?.__compat).map(lacking);
    if (lacks.length && lacks.every((browsers) => browsers.length)) this.set(name, lacks[0]);
  }
}

/** Groups MDN's entries by their own names, whichever of the `owners` they are under.
 * @type {(owners: any[]) => Map<string, any[]>} */
function byName(owners) {
  const meanings = new Map();
  for (const [name, entry] of owners.flatMap(Object.entries)) {
    meanings.set(name, [...(meanings.get(name) ?? []), entry]);
  }
  return meanings;
}

const { builtins } = data.javascript;
const GLOBALS = { ...data.api, ...builtins, ...data.api.Window, navigator: data.api.Navigator };
/** An element's `style` has a member for each property: `fontSize` for `font-size`. */
const STYLE = Object.fromEntries(
  Object.entries(data.css.properties).map(([name, entry]) => [
    name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
    entry,
  ]),
);
const MEMBERS = byName([...[data.api, builtins, builtins.Intl].flatMap(Object.values), STYLE]);
const ATTRIBUTES = byName([data.html.global_attributes, ...Object.values(data.html.elements)]);

/** @type {(code: string) => Findings} */
export function tooNewInScript(code) {
  const found = new Findings();
  const tree = parseScript(code, { ecmaVersion: EDITION, sourceType: "module" });
  /** The names of properties that the script itself defines, which are no browser's. */
  const own = new Set();
  /** @param {any} node */
  const define = ({ key }) => own.add(key.name);
  walkScript(tree, { Property: define, MethodDefinition: define, PropertyDefinition: define });
  /** @param {string} name */
  const checkMember = (name) => own.has(name) || found.check(`.${name}`, MEMBERS.get(name) ?? []);
  walkScript(tree, {
    Identifier: ({ name }) => name.length > 2 && found.check(name, [GLOBALS[name]]),
    /** @param {any} node */
    MemberExpression({ object, property, computed }) {
      const { name } = property;
      if (computed || property.type === "PrivateIdentifier") return;
      const owner = GLOBALS[object.name];
      const exact = owner?.[`${name}_static`] ?? owner?.[name];
      if (exact) found.check(`${object.name}.${name}`, [exact]);
      else if (/[A-Z]/.test(name)) checkMember(name);
    },
    /** @param {any} node */
    CallExpression({ callee, arguments: [first, second] }) {
      const isExact = GLOBALS[callee.object?.name];
      if (callee.property && !callee.computed && !isExact) checkMember(callee.property.name);
      // Elements are built as `el("tag", {attribute: value})`.
      const element = data.html.elements[first?.value];
      if (!element || second?.type !== "ObjectExpression") return;
      found.check(`<${first.value}>`, [element]);
      for (const { key } of second.properties) {
        found.check(`${key?.name}=`, ATTRIBUTES.get(key?.name) ?? []);
      }
    },
  });
  // Safari has had it since 15, but fails when two imports meet at such a module.
  recursive(tree, null, {
    Function() {},
    AwaitExpression: () => found.set("top-level await", [`ios ${FLOOR.ios}`]),
  });
  return found;
}

const { properties, selectors, types } = data.css;

/** MDN files a function or unit under its kind of value, at any depth.
 * @type {(entry: any) => any[]} */
const withDescendants = (entry) => [
  entry,
  ...Object.entries(entry).flatMap(([name, inner]) =>
    name === "__compat" ? [] : withDescendants(inner),
  ),
];
const VALUES = byName(withDescendants(types));

/** Lightning CSS adds a `-webkit-` form for the browsers that need one.
 * @type {(property: string, block: any) => boolean} */
const isAlsoPrefixed = (property, block) =>
  block?.children.some((/** @type {any} */ other) => other.property === `-webkit-${property}`);

/** @type {(text: string) => Findings} */
export function tooNewInStyle(text) {
  const found = new Findings();
  const tree = parseStyle(text, {
    parseCustomProperty: true,
    onParseError(/** @type {Error} */ error) {
      throw error;
    },
  });
  walkStyle(tree, function visit(/** @type {any} */ node) {
    const { name, type } = node;
    const property = node.property ?? this.declaration?.property;
    // A browser that lacks what such a rule asks for passes over it.
    if (type === "Atrule" && name === "supports") return walkStyle.skip;
    if (type === "Atrule") found.check(`@${name}`, [data.css["at-rules"][name]]);
    else if (type === "Feature") found.check(`(${name})`, [data.css["at-rules"].media[name]]);
    else if (type === "NestingSelector") found.check("&", [selectors.nesting]);
    else if (type.startsWith("Pseudo")) found.check(`:${name}`, [selectors[name]]);
    else if (type === "Function") found.check(`${name}()`, VALUES.get(name) ?? []);
    else if (type === "Dimension") found.check(node.unit, [types.length[node.unit]]);
    else if (name === "from" && this.function)
      found.check("from", [types.color.rgb.relative_syntax]);
    else if (!property || isAlsoPrefixed(property, this.block)) return;
    else if (type === "Declaration") found.check(property, [properties[property]]);
    else if (type === "Identifier")
      found.check(`${property}: ${name}`, [properties[property]?.[name]]);
  });
  return found;
}
