// Restores Python's memory, and passes it the page's calls. Being a worker, it never blocks typing.

const FOLDER = "/site";
const HISTORY = `${FOLDER}/history`;
const download = self.fetch.bind(self);

let site, python, call, places, held; // `held` is the history as the page last had it

async function fetched(path) {
  const address = new URL(path, site.base);
  const kept = await self.caches?.match(address).catch(() => {});
  const response = kept ?? (await download(address));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function start(settings) {
  site = settings;
  const large = ["memory.bin", "python.bin", "emscripten.bin", "msgspec.bin"].map((name) => site.named[name]);
  const total = large.reduce((sum, path) => sum + site.sizes[path], 0);
  let arrived = 0;
  const [memory, wasm, script, extension] = large.map(async (path, index) => {
    const counting = new TransformStream({
      transform(chunk, stream) {
        postMessage({ progress: (arrived += chunk.length) / total });
        stream.enqueue(chunk);
      },
    });
    const body = (await fetched(path)).body.pipeThrough(counting);
    const headers = { "Content-Type": "application/wasm" };
    return new Response(index ? body.pipeThrough(new DecompressionStream("gzip")) : body, { headers });
  });
  // Pyodide fetches its own files. The standard library can wait, as the snapshot has what is used.
  const own = { "pyodide.asm.wasm": wasm, "msgspec.so": extension, "python_stdlib.zip": new Response("") };
  self.fetch = async (address) => own[String(address).split("/").pop()];
  const [catalogue, { startPython, STDLIB }, { loadPyodide }, source, snapshot] = await Promise.all([
    bytesOf(site.catalogue),
    ...["start-python.js", "pyodide.js"].map((name) => import(new URL(site.named[name], site.base))),
    script.then((response) => response.text()),
    memory.then((response) => response.arrayBuffer()),
    // Pyodide would wait for ever if these failed, so they are whole before it starts.
    ...[wasm, extension].map(async (response) => (await response).clone().arrayBuffer()),
  ]);
  python = await startPython(loadPyodide, new Function(`"use strict";${source}`)(), `${site.base}msgspec.so`, {
    indexURL: site.base,
    _loadSnapshot: snapshot,
  });
  python.FS.unlink(STDLIB);
  python.FS.mkdirTree(`${FOLDER}/files`);
  python.FS.writeFile(`${FOLDER}/${site.catalogue}`, catalogue);
  places = { "stdlib.zip": STDLIB, "packages.zip": "/packages.zip" };
  call = python.globals.get("call");
  const root = new URL(site.base).pathname.slice(0, -1);
  return ask("start", { root, catalogue: site.catalogue, icon: site.named["icon.svg"] });
}

const bytesOf = async (path) => new Uint8Array(await (await fetched(path)).arrayBuffer());

async function supply(name) {
  python.FS.writeFile(places[name] ?? `${FOLDER}/${name}`, await bytesOf(site.named[name] ?? name));
}

const ask = (name, argument) => JSON.parse(call(name, JSON.stringify(argument ?? null)));

// A call that lacks a file is made again from the start, with the history as it was.
async function withFiles(attempt) {
  for (let isAgain = false; ; isAgain = true) {
    const reply = attempt(isAgain);
    if (!reply.needs) return reply;
    for (const name of reply.needs) await supply(name);
  }
}

function open(history) {
  python.FS.writeFile(HISTORY, (held = history));
  return ask("open");
}

function isSame(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

async function respond({ request, history }) {
  const reply = await withFiles((isAgain) => {
    const opened = history || isAgain ? open(history ?? held) : {};
    return opened.fault || opened.needs ? opened : ask("respond", request);
  });
  const now = python.FS.readFile(HISTORY);
  return reply.fault || isSame(now, held) ? reply : { ...reply, history: (held = now) };
}

function check(history) {
  return withFiles(() => {
    python.FS.writeFile(`${FOLDER}/offered`, history);
    return ask("check");
  });
}

// With every pack at hand, no reply waits, and this tab outlives the site's next build.
async function stockUp() {
  for (const pack of site.packs) await supply(pack).catch(() => {});
}

onmessage = async ({ data: { id, name, argument } }) => {
  try {
    postMessage({ id, reply: await { start, respond, check, stockUp }[name](argument) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
