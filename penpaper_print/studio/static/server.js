// Changes go to the server one at a time and in order; of the typing in one field, only the latest is sent.

const waiting = new Map();
let sending = null;
let serial = 0;

export const link = { revision: 0, onRefusal() {}, onIdle() {} };
export const isSending = () => sending !== null;
export const sent = () => sending ?? Promise.resolve();

export async function ask(url, body) {
  const response = await fetch(url, body === undefined ? {} : { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function drain() {
  for (const [name, [url, body]] of waiting) {
    waiting.delete(name);
    try {
      link.revision = (await (await ask(url, body)).json()).revision;
    } catch (error) {
      link.onRefusal(error.message);
    }
  }
  sending = null;
  link.onIdle();
}

function queue(name, url, body) {
  waiting.delete(name);
  waiting.set(name, [url, body]);
  return (sending ??= drain());
}

export function edit(change) {
  const isTyping = change.action === "set" || change.action === "text";
  return queue(isTyping ? `${change.where} ${change.key}` : serial++, "/api/edit", JSON.stringify(change));
}

export const openFile = (file) => queue(serial++, `/api/open?name=${encodeURIComponent(file.name)}`, file);

export async function upload(file) {
  return (await (await ask(`/api/upload?name=${encodeURIComponent(file.name)}`, file)).json()).name;
}

export async function download(part) {
  await sent();
  const response = await ask(`/api/download/${part}`);
  const anchor = document.createElement("a");
  anchor.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  anchor.href = URL.createObjectURL(await response.blob());
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
