// The other transport: the desk and the press in two workers of this browser. It does what driver.py does on a computer.

import { byId } from "./dom.js";

const GRACE_MS = 8000; // how long a stale job may go on, since a new press takes seconds to start
const JOB_MS = 600_000;
const TYPES = { png: "image/png", svg: "image/svg+xml", json: "application/json" };

class Python {
  constructor(role, onNews) {
    this.worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
    this.calls = new Map();
    this.serial = 0;
    this.worker.onmessage = ({ data: { id, news, value, error } }) => {
      if (news) return onNews(...news);
      this.calls.get(id)[error ? "reject" : "resolve"](error ? new Error(error) : value);
      this.calls.delete(id);
    };
    this.worker.onerror = (event) => this.stop(event.message || "a file of the site is missing");
    this.ready = this.call("start", role);
  }

  call(name, ...values) {
    this.worker.postMessage({ id: ++this.serial, name, values });
    return new Promise((resolve, reject) => this.calls.set(this.serial, { resolve, reject }));
  }

  stop(cause) {
    this.worker.terminate();
    for (const { reject } of this.calls.values()) reject(new Error(cause));
    this.calls.clear();
  }
}

function loading(stage, done, total) {
  byId("loading-stage").textContent = stage;
  if (total) Object.assign(byId("loading-progress"), { max: total, value: done });
  else byId("loading-progress").removeAttribute("value");
}

// Two tabs would each keep their own copy of the drafts, and one would overwrite the other.
function onlyTab() {
  if (!navigator.locks) return;
  const hold = (resolve) => () => (resolve(), new Promise(() => {}));
  const late = setTimeout(loading, 500, "The studio is open in another tab. Close that one to go on here.");
  return new Promise((resolve) => navigator.locks.request(`penpaper ${location.pathname}`, hold(resolve))).then(() => clearTimeout(late));
}

let desk, press;
let turn = Promise.resolve(); // the press does one thing at a time
let running = null; // the preview that it is building
let changes = 0;
let waiters = [];

function changed() {
  changes++;
  for (const wake of waiters.splice(0)) wake();
}
const nextChange = () => new Promise((resolve) => waiters.push(resolve));

function newPress() {
  press = new Python("press", (...progress) => desk.call("report", ...progress).then(changed));
  press.isNew = true;
}

function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

// The outcome of the desk's job, or null if it has none.
async function build(isFinal) {
  const own = press;
  await own.ready;
  const job = await desk.call("job", isFinal, own.isNew);
  if (!job) return null;
  own.isNew = false;
  const limit = setTimeout(() => own.stop("this book takes too long for a browser; make it shorter, or use `penpaper build`"), JOB_MS);
  running = isFinal ? null : { own };
  try {
    return await own.call("build", job);
  } catch (error) {
    own.stop();
    newPress();
    if (!running?.isStale) throw error;
    return null;
  } finally {
    clearTimeout(limit);
    clearTimeout(running?.grace);
    running = null;
  }
}

function preview() {
  if (running && !running.grace) {
    const stale = running;
    stale.grace = setTimeout(async () => {
      stale.isStale = await desk.call("is_stale");
      if (stale === running && stale.isStale) stale.own.stop();
      stale.grace = null;
    }, GRACE_MS);
  }
  return inTurn(async () => {
    try {
      const outcome = await build(false);
      if (outcome) await desk.call("settle", outcome);
    } catch (error) {
      await desk.call("fail", error.message);
    }
    changed();
  });
}

const started = (async () => {
  await onlyTab();
  desk = new Python("desk", loading);
  await desk.call("fetched"); // the press then finds the files in the browser's cache
  newPress();
  await desk.ready;
  preview();
  navigator.storage?.persist?.();
  press.ready
    .then(() => navigator.serviceWorker.register("offline.js"))
    .then(() => navigator.serviceWorker.ready)
    .then(() => (document.body.dataset.offline = "ready"), () => {});
})();

function response([status, type, name, data]) {
  const headers = { "Content-Type": type, "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}` };
  return new Response(data, { status, headers });
}

async function download(part) {
  await preview();
  try {
    const outcome = part === "spec" ? null : await inTurn(() => build(true));
    return response(await desk.call("download", part, outcome));
  } catch (error) {
    return new Response(error.message, { status: 422 });
  } finally {
    changed();
  }
}

export async function request(address, body) {
  await started;
  const [, path, query = ""] = /^api\/([^?]*)\??(.*)/.exec(address);
  if (path.startsWith("download/")) return download(path.slice("download/".length));
  if (/^(pages|puzzles)\//.test(path)) {
    const data = await inTurn(() => press.call("answer", decodeURIComponent(path), query)).catch(() => null);
    return new Response(data, { status: data ? 200 : 404, headers: { "Content-Type": TYPES[path.split(".").pop()] } });
  }
  while (path === "state") {
    const seen = changes;
    const answer = await desk.call("state", Number(new URLSearchParams(query).get("since")));
    if (answer) return response(answer);
    if (seen === changes) await nextChange();
  }
  const data = new Uint8Array(await new Blob([body]).arrayBuffer());
  const answer = await desk.call("change", path, query, data).catch((error) => [422, "text/plain", "", error.message]);
  changed();
  preview();
  return response(answer);
}
