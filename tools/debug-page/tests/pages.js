// Has the programs of a build write the pages that the tests open.

import {spawnSync} from "node:child_process";
import {existsSync, mkdtempSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import {delimiter, join, resolve} from "node:path";
import {fileURLToPath, pathToFileURL} from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const build = resolve(process.env.KILN_BUILD ?? join(root, "build/test"));
const shared = resolve(process.env.KILN_SHARED_DIR ?? join(root, "../shared"));

export const folder = mkdtempSync(join(tmpdir(), "kiln-pages-"));
process.on("exit", () => rmSync(folder, {recursive: true}));

/** @type {(program: string, words: string[]) => {status: number | null, stderr: string}} */
function run(program, words) {
  const {error, status, stderr} = spawnSync(join(build, program), words, {cwd: folder, encoding: "utf8"});
  if (error) throw new Error(`Build the preset "integration" first, or set KILN_BUILD: ${error.message}`);
  return {status, stderr};
}

/** @param {string[]} words */
export const bake = (...words) => run("kiln-bake", words);

/** @type {(name: string) => string} */
export const addressOf = name => pathToFileURL(join(folder, `${name}.html`)).href;

/**
 * A real level's path, and the options of a test that is skipped without it.
 * @type {(name: string) => {path: string, options: {skip: string | false}}}
 */
export function realLevel(name) {
  const path = join(shared, "levels", name);
  return {path, options: {skip: !existsSync(path) && `${path} is absent`}};
}

/** @type {(...names: string[]) => string} */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap(name => folders.map(place => join(place, name))).find(existsSync);
  if (!found) throw new Error(`Install one of: ${names.join(", ")}`);
  return found;
}

// tests/debug/sample_pages.cpp and sample_scenes.cpp say what is in each.
for (const name of ["sample_pages", "pages_of_scenes/samples_for_the_browser", "pages_of_scenes/a_vast_terrain"])
  if (run("tests/kiln_tests", [`--run_test=${name}`]).status !== 0) throw new Error(`${name} failed`);
