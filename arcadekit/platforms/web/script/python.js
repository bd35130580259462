// Starts Pyodide from files that are already in memory.
import { Trouble } from "./overlays.js";

const RUNTIME = "/runtime/";
const LOCK = { info: { abi_version: "2026_0" }, packages: {} };

/**
 * @param {Files} files
 * @returns {Promise<{pyimport(name: string): any, globals: Map<string, unknown>}>}
 */
export async function startPython(files) {
  const part = (/** @type {string} */ name) => files.get(RUNTIME + name) ?? new Uint8Array();
  const address = (/** @type {string} */ name) =>
    URL.createObjectURL(new Blob([part(name)], { type: "text/javascript" }));
  const [module, loader, engine] = await Promise.all([
    WebAssembly.compile(part("pyodide.asm.wasm")),
    import(address("pyodide.mjs")),
    import(address("pyodide.asm.mjs")),
  ]).catch((cause) => {
    throw new Trouble(translate("This browser cannot run the game. Try a newer one."), { cause });
  });

  // Pyodide insists on fetching its own WebAssembly, so the function that it calls is replaced for
  // that one call. It would also wait for ever if that failed, so the failure is caught here.
  const streaming = WebAssembly.instantiateStreaming;
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      WebAssembly.instantiateStreaming = streaming;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  const loading = loader.loadPyodide({
    indexURL: "data:,",
    stdLibURL: address("stdlib.zip"),
    lockFileContents: LOCK,
    createPyodideModule: engine.default,
  });
  const python = await Promise.race([loading, failure]);
  for (const [path, bytes] of files) {
    if (path.startsWith(RUNTIME)) continue;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes, { canOwn: true });
  }
  return python;
}
