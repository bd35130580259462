// node missing_imports.mjs PYODIDE MODULE
// Prints, as a JSON list, what a compiled module imports and Pyodide does not supply.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The loader gives these to every module. */
const FROM_LOADER = ["__memory_base", "__table_base", "__indirect_function_table", "memory"];

const { imports, exports } = WebAssembly.Module;
const [folder, file] = process.argv.slice(2);
const pyodide = await WebAssembly.compile(readFileSync(join(folder, "pyodide.asm.wasm")));
const module = await WebAssembly.compile(readFileSync(file));

const names = (list) => list.map((entry) => entry.name);
const known = names([...exports(pyodide), ...imports(pyodide), ...exports(module)]);
const supplied = new Set([...FROM_LOADER, ...known]);
console.log(JSON.stringify(names(imports(module)).filter((name) => !supplied.has(name))));
