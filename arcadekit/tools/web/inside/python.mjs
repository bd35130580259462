// node python.mjs PYODIDE WORK SCRIPT [STDLIB]
// Runs one of the scripts beside this under the browser's Python, with the folder WORK at /work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would quote the line that failed, and Pyodide is one line long.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const [pyodide, work, script, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
// Bytecode with no columns for its tracebacks is a sixth smaller.
const python = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", work);
python.globals.set("source", readFileSync(new URL(script, import.meta.url), "utf8"));
python.runPython('exec(source, {"__name__": "__main__"})');
