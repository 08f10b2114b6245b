// A worker that runs our Python through Pyodide. Each message calls a function of in_browser.py.

import { run } from "../pixels/index.mjs";
import { loadPyodide } from "../pyodide/pyodide.mjs";

const DRAFTS = `/drafts${new URL("..", import.meta.url).pathname.replace(/\W/g, "-")}`;
const KEEPING = ["change", "settle", "download"];
const tell = (...news) => postMessage({ news });
let pyodide, ours, fetching;
let last = Promise.resolve();

// The large files, with progress. Pyodide asks for its own again, and gets them from the browser's cache.
async function fetchAll(report) {
  const sizes = await (await fetch("../sizes.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const get = async (name) => {
    const response = await fetch(`../${name}`);
    if (!response.ok) throw new Error(`${name} is missing from the site`);
    const chunks = [];
    for (let reader = response.body.getReader(), part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      report(`Loading: ${Math.round((done += part.value.length) / 1e6)} of ${Math.round(total / 1e6)} MB`, done, total);
    }
    return [name, new Blob(chunks)];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(get)));
}

const synced = (isLoading) =>
  new Promise((resolve, reject) =>
    pyodide.FS.syncfs(isLoading, (error) =>
      error ? reject(new Error("this browser can't keep your work; free some space, or download the spec")) : resolve(),
    ),
  );

const inflated = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();

// tools/site/python_pack.py describes the pack.
function install(pack) {
  const home = pyodide.runPython("import site; site.getsitepackages()[0]");
  const folders = new Set();
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const folder = `${home}/${name}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(`${home}/${name}`, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

async function start(role) {
  const pack = inflated((await fetching)["python.pack"]);
  if (role === "desk") tell("Starting…");
  pyodide = await loadPyodide({ indexURL: new URL("../pyodide/", import.meta.url).href });
  pyodide.registerJsModule("_pixels", { run });
  install(new Uint8Array(await pack));
  if (role === "desk") {
    pyodide.FS.mkdir(DRAFTS);
    pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, DRAFTS);
    await synced(true);
  }
  const module = pyodide.pyimport("penpaper_print.studio.in_browser");
  ours = role === "desk" ? module.BrowserDesk(DRAFTS) : module.BrowserPress(tell);
}

async function call(name, values) {
  if (name === "start") return start(...values);
  const result = ours[name](...values.map((value) => (value instanceof Uint8Array ? pyodide.toPy(value) : (value ?? undefined))));
  const value = result?.toJs ? result.toJs() : result;
  result?.destroy?.();
  if (KEEPING.includes(name)) await synced(false);
  return value;
}

onmessage = ({ data: { id, name, values } }) => {
  if (name === "start") fetching = fetchAll(values[0] === "desk" ? tell : () => {});
  const done = name === "fetched" ? fetching.then(() => null) : (last = last.catch(() => {}).then(() => call(name, values)));
  done.then(
    (value) => postMessage({ id, value }),
    (error) => {
      console.error(error);
      postMessage({ id, error: error.type ? "the build stopped unexpectedly; change something to try again" : error.message });
    },
  );
};
