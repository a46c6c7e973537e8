// Starts Pyodide the same way for taking the snapshot and for restoring it.

export const STDLIB = "/lib/python314.zip";
export const PACKAGES = "/packages";
const EXTENSION = `${PACKAGES}/msgspec/_core.cpython-314-wasm32-emscripten.so`;
const STATIC_BYTES = 4 << 20;

// A snapshot holds memory, but not a compiled extension's code. Loaded before anything else, the
// extension lands at the same addresses each time, so the pointers to it stay good.
export async function startPython(loadPyodide, createModule, extensionAddress, options) {
  let untouched;
  // Memory starts with the data that the wasm file has, so a snapshot holds only the difference.
  function toggleStaticData(snapshot) {
    const memory = snapshot.subarray(new Uint32Array(snapshot.buffer, snapshot.byteOffset)[1]);
    for (let at = 0; at < STATIC_BYTES; at++) memory[at] ^= untouched[at];
    return snapshot;
  }

  async function createPyodideModule(settings) {
    settings.preRun.push((module) => (untouched = module.HEAP8.slice(0, STATIC_BYTES)));
    Object.assign(settings, { dynamicLibraries: [EXTENSION], locateFile: () => extensionAddress });
    const { instantiateWasm } = settings;
    settings.instantiateWasm = (imports, done) =>
      instantiateWasm(imports, (instance, wasm) => done({ exports: withoutTwins(instance.exports) }, wasm));
    const module = await createModule(settings);
    const { makeSnapshot, restoreSnapshot } = module.API;
    module.API.makeSnapshot = () => toggleStaticData(makeSnapshot());
    module.API.restoreSnapshot = (packed) => restoreSnapshot(toggleStaticData(unpacked(module, packed)));
    return module;
  }

  return loadPyodide({
    ...options,
    createPyodideModule,
    lockFileContents: { info: { abi_version: "2026_0", python: "3.14.2" }, packages: {} },
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" },
  });
}

// Emscripten gives each distinct export a slot in the function table, and the snapshot points at
// those slots. WebKit makes an object for each name of one function, which would shift them all.
// A wasm function's `name` is its index, so twins share it.
function withoutTwins(exports) {
  const table = exports.__indirect_function_table;
  const byIndex = {};
  for (let slot = 0; slot < table.length; slot++) {
    const held = table.get(slot);
    if (held) byIndex[held.name] ??= held;
  }
  const single = (value) => (typeof value === "function" ? (byIndex[value.name] ??= value) : value);
  return Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, single(value)]));
}

// `packed` is a length and then xz, which is far smaller than gzip. Python's own liblzma reads it.
function unpacked(module, packed) {
  const size = new DataView(packed.buffer, packed.byteOffset).getUint32(0, true);
  const [input, output, state] = [packed.length, size, 16].map((bytes) => module._malloc(bytes));
  module.HEAP8.set(packed, input);
  module.HEAP32.set([-1, -1, 4, 0], state / 4); // no memory limit; where to read; where to write
  const fault = module._lzma_stream_buffer_decode(state, 0, 0, input, state + 8, packed.length, output, state + 12, size);
  if (fault) throw new Error(`Python's memory arrived damaged (${fault})`);
  return new Uint8Array(module.HEAP8.buffer).slice(output, output + size);
}
