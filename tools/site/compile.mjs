// node compile.mjs PYODIDE FOLDER: writes bytecode beside each source, with the browser's own Python, which then starts sooner.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/packages", folder);
const isDone = pyodide.runPython(`
import compileall, py_compile, warnings
warnings.simplefilter("ignore")
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
bool(compileall.compile_dir("/packages", quiet=1, legacy=True, invalidation_mode=unchecked))
`);
process.exit(isDone ? 0 : 1);
