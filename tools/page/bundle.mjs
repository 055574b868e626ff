// Turns the page's sources into the scripts and style sheets that are sent.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import dynamicImportVars from "@rollup/plugin-dynamic-import-vars";
import { bundle } from "lightningcss";
import { rollup } from "rollup";
import { minify } from "terser";
import { FLOOR } from "./floor.mjs";

/** @typedef {Map<string, string>} Files Each file's text, by its path within the page's folder. */

const TERSER_OPTIONS = {
  module: true,
  ecma: 2020,
  compress: { passes: 3, hoist_funs: true, keep_fargs: false },
};

/** Every script and style sheet in the folder, but for those built from them.
 * @type {(web: string) => Files} */
export function sourcesIn(web) {
  const names = readdirSync(web, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => /\.(js|css)$/.test(name) && !name.startsWith("built/"));
  return new Map(names.sort().map((name) => [name, readFileSync(join(web, name), "utf8")]));
}

/** `main.js` holds all that the first board needs. The rest is in `parts/`, loaded on demand.
 * @type {(web: string) => Promise<Files>} */
export async function bundleScripts(web) {
  const build = await rollup({
    input: join(web, "main.js"),
    plugins: [dynamicImportVars({ errorWhenNoFilesFound: true })],
    // Lets main.js export what the parts share with it, instead of that needing a file of its own.
    preserveEntrySignatures: false,
    // Among these is a cycle of imports.
    onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  });
  const { output } = await build.generate({
    chunkFileNames: (chunk) => `parts/${partName(web, chunk)}.js`,
    manualChunks: (id, graph) => (isNeededToStart(id, graph) ? "main" : undefined),
    generatedCode: "es2015",
  });
  const scripts = new Map();
  for (const { fileName, code } of output) {
    const minified = await minify(code, TERSER_OPTIONS);
    scripts.set(fileName, minified.code);
  }
  return withoutExportAliases(scripts);
}

/**
 * Rollup names what main.js shares with the parts, and Terser then gives the same things other
 * names inside it, so it ends in a hundred pairs such as `Ln as a0`. Exporting `Ln` as it is, and
 * having the parts import that, takes a hundredth off the first board.
 * @type {(scripts: Files) => Files}
 */
function withoutExportAliases(scripts) {
  const [, main, list] = /^(.*)export\{([^}]*)\};$/s.exec(`${scripts.get("main.js")}`) ?? [];
  const pairs = (/** @type {string} */ text) =>
    text.split(",").map((pair) => [pair.split(" as ")[0], pair.split(" as ").at(-1)]);
  const nameInside = new Map(pairs(list).map(([inside, outside]) => [outside, inside]));
  const renamed = new Map([["main.js", `${main}export{${[...new Set(nameInside.values())]}};`]]);
  for (const [name, code] of scripts) {
    if (name === "main.js") continue;
    if (code.includes('import("../main.js")')) {
      throw new Error(`${name} loads on demand what main.js holds already. Import it statically.`);
    }
    const fromMain = /(?<=\{)[^{}]+(?=\}from"\.\.\/main\.js")/g;
    const respelled = (/** @type {string} */ names) =>
      pairs(names)
        .map(([outside, here]) => `${nameInside.get(outside)} as ${here}`)
        .join();
    renamed.set(name, code.replace(fromMain, respelled));
  }
  return renamed;
}

/** Whether main.js reaches the module by static imports alone.
 * @type {(id: string, graph: import("rollup").ManualChunkMeta) => boolean} */
function isNeededToStart(id, graph) {
  const reached = new Set([id]);
  for (const each of reached) {
    const module = graph.getModuleInfo(each);
    if (module?.isEntry) return true;
    for (const importer of module?.importers ?? []) reached.add(importer);
  }
  return false;
}

/** Named after a source in it, such as "screens-daily-screen". The address has the version.
 * @type {(web: string, chunk: import("rollup").PreRenderedChunk) => string} */
function partName(web, { facadeModuleId, moduleIds }) {
  const source = facadeModuleId ?? moduleIds.at(-1) ?? "";
  return relative(web, source).replace(/\.js$/, "").replaceAll(sep, "-");
}

/** Each sheet that no other imports, under its own name, with nesting and `light-dark()` rewritten.
 * @type {(web: string, sources: Files) => Files} */
export function bundleStyles(web, sources) {
  const sheets = [...sources].filter(([name]) => name.endsWith(".css"));
  const imported = sheets.flatMap(([name, text]) =>
    [...text.matchAll(/^@import "([^"]+)";/gm)].map(([, path]) => join(web, dirname(name), path)),
  );
  const targets = {
    ios_saf: packed(FLOOR.ios),
    chrome: packed(FLOOR.chrome),
    firefox: packed(FLOOR.firefox),
  };
  const styles = new Map();
  for (const [name] of sheets) {
    const filename = join(web, name);
    if (imported.includes(filename)) continue;
    const { code, warnings } = bundle({ filename, targets, minify: true });
    if (warnings.length) throw new Error(`${name}: ${warnings[0].message}`);
    styles.set(name, code.toString());
  }
  return styles;
}

/** A version as Lightning CSS takes it, a byte for each part.
 * @param {string} version */
function packed(version) {
  const [major, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}
