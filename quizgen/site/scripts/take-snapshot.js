// Run by Node when a site is built: imports quizgen in Pyodide, and writes out Python's memory.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGES, startPython } from "./start-python.js";

const folder = process.argv[2];
const load = (name) => import(pathToFileURL(join(folder, name)));
const { loadPyodide } = await load("pyodide.mjs");
const createModule = (await load("pyodide.asm.mjs")).default;
const python = await startPython(loadPyodide, createModule, resolve("msgspec.so"), {
  indexURL: folder,
  _makeSnapshot: true,
});

python.FS.writeFile("/packages.zip", readFileSync("packages.zip"));
python.runPython(`
import gc, sys, zipfile
zipfile.ZipFile("/packages.zip").extractall("${PACKAGES}")
sys.path.append("${PACKAGES}")
from quizgen.site.warming import warmed_server
call = warmed_server().call
gc.collect()
gc.freeze()
`);

// Freed memory still holds what was there, which a visitor would have to download.
const module = python._module;
const top = module._sbrk(0);
const taken = [];
for (let size = 1 << 20; size >= 8; size >>= 1) {
  let block;
  do {
    taken.push((block = module._malloc(size)));
    module.HEAP8.fill(0, block, block + size);
  } while (block + size < top);
}
taken.forEach(module._free);
module.HEAP8.fill(0, module._emscripten_stack_get_end(), module._emscripten_stack_get_current());

const snapshot = python.makeMemorySnapshot();
writeFileSync("memory", snapshot.subarray(0, snapshot.length - module.HEAP8.length + module._sbrk(0)));
