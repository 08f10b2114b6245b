// The link to the desk, which is on the user's computer or in this browser.
// Changes go one at a time and in order; of the typing in one field, only the latest is sent.

import { byId } from "./dom.js";

const inBrowser = document.documentElement.dataset.transport === "browser";
const request = inBrowser
  ? (await import("./in-browser.js")).request
  : (path, body) => fetch(path, body === undefined ? {} : { method: "POST", body });
const waiting = new Map();
let sending = null;
let serial = 0;

export class Refusal extends Error {}
export const link = { revision: 0, shape: null, typedIn: "", inBrowser, onRefusal() {}, onIdle() {} };
export const isSending = () => sending !== null;
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function ask(path, body) {
  const response = await request(`api/${path}`, body);
  if (!response.ok) throw new Refusal(await response.text());
  return response;
}

async function drain() {
  await null; // so that `sending` is set before this can end
  while (waiting.size) {
    const [name, job] = waiting.entries().next().value;
    try {
      const answer = await (await job.send()).json();
      link.revision = answer.revision;
      job.done?.(answer);
    } catch (error) {
      // A studio that has stopped gets the change when it is back.
      if (!(error instanceof Refusal)) {
        await pause(1000);
        continue;
      }
      job.failed?.();
      link.onRefusal(error.message, job.field);
    }
    if (waiting.get(name) === job) waiting.delete(name);
  }
  sending = null;
  link.onIdle();
}

function queue(name, job) {
  waiting.delete(name);
  waiting.set(name, job);
  document.body.dataset.settled = false;
  return (sending ??= drain());
}

// The desk is told which text was typed in, so that it can keep what has changed elsewhere since.
export function edit(change, field) {
  const shape = link.shape;
  const name = change.action === "set" ? `${shape} ${change.place} ${change.group} ${change.key}` : serial++;
  const send = () => ask("edit", JSON.stringify({ shape, was: field?.typedIn, ...change }));
  return queue(name, { send, field, done: () => field?.typedIn !== undefined && (field.typedIn = change.value) });
}

export function type(value) {
  const shape = link.shape;
  const send = () => ask("edit", JSON.stringify({ action: "text", value, shape, was: link.typedIn }));
  return queue("text", { send, done: () => (link.typedIn = value) });
}

async function bytesOf(file) {
  try {
    return await file.arrayBuffer();
  } catch {
    throw new Refusal(`${file.name} can't be read; close it in other programs, and choose it again`);
  }
}

export function openFiles(files) {
  const head = JSON.stringify(files.map((file) => [file.webkitRelativePath || file.name, file.size]));
  return queue(serial++, { send: async () => ask("open", new Blob([head, "\n", ...(await Promise.all(files.map(bytesOf)))])) });
}

// Gives the name that the file is kept under, or nothing if it is refused.
export function upload(file, field) {
  const send = async () => ask(`upload?name=${encodeURIComponent(file.name)}`, new Blob([await bytesOf(file)]));
  return new Promise((resolve) => queue(serial++, { send, field, done: ({ name }) => resolve(name), failed: resolve }));
}

export async function download(part) {
  byId("downloads").ariaBusy = true;
  try {
    while (sending) await sending;
    const response = await ask(`download/${part}`);
    const anchor = document.createElement("a");
    anchor.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    anchor.href = URL.createObjectURL(await response.blob());
    anchor.click();
    setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  } finally {
    byId("downloads").ariaBusy = false;
  }
}

addEventListener("beforeunload", (event) => sending && event.preventDefault());
