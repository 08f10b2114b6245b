// The page as a whole. The desk holds the book; this follows it and sends it changes.

import { button, byId, counted, filePicker, make, roving, sentence } from "./dom.js";
import { Form } from "./form.js";
import { catalog, showRecent, welcome } from "./gallery.js";
import { ask, download, edit, isSending, link, openFiles, pause, type } from "./link.js";
import { Preview } from "./preview.js";
import { Source } from "./source.js";

const description = await (await fetch("forms.json")).json();
const [form, source, preview] = [new Form(description, choose), new Source(), new Preview()];
const choices = catalog(description, (id) => add(addingTo, id));
let state = null;
let filledAt = 0;
let refusal = {};
let book = null;
let isAsked = false; // whether the user has done anything yet
let addingTo = "sections";

function showTab(name) {
  for (const other of ["form", "yaml"]) {
    byId(other).hidden = other !== name;
    Object.assign(byId(`tab-${other}`), { ariaSelected: other === name, tabIndex: other === name ? 0 : -1 });
  }
  source.number();
  if (state) showMessages();
}

// In the form a problem leads to its field, and in the YAML to its line.
function message(className, problem) {
  const name = byId("yaml").hidden && state.form && form.nameOf(problem);
  const toField = () => {
    const target = form.target(problem);
    form.reveal(target);
    target.focus();
  };
  const toLine = () => {
    showTab("yaml");
    source.goTo(problem.line);
  };
  const where = name ? button(name, toField) : problem.line > 0 && (className === "error" || !byId("yaml").hidden) && button(`Line ${problem.line}`, toLine);
  const text = byId("yaml").hidden ? problem.plain : (problem.message?.replaceAll("`", "") ?? problem.plain);
  return make("li", { className }, where, problem.source && make("b", {}, problem.source), sentence(text));
}

function showMessages() {
  const signature = JSON.stringify([refusal.text, state.problems, state.warnings, state.advice, byId("yaml").hidden, form.outline]);
  if (byId("messages").signature === signature) return;
  byId("messages").signature = signature;
  byId("messages").replaceChildren(
    ...(refusal.text ? [message("error", { plain: refusal.text })] : []),
    ...state.problems.map((problem) => message("error", problem)),
    ...state.warnings.map((problem) => message("warning", problem)),
    ...state.advice.map((advice) => message("advice", { plain: advice })),
  );
  byId("messages").tabIndex = byId("messages").scrollHeight > byId("messages").clientHeight ? 0 : -1;
}

function showStatus() {
  const [stage, done, total] = state.progress ?? [];
  const pages = preview.parts.book?.count;
  byId("progress").hidden = !(total > 3);
  if (total) Object.assign(byId("progress"), { max: total, value: done });
  const settled = state.problems.length || !pages ? "" : counted(pages, "page");
  byId("status").textContent = total > 3 ? `${stage}: ${done} of ${total}` : state.busy ? "Drawing…" : settled;
  document.body.dataset.settled = !state.busy && !isSending() && state.revision >= link.revision;
}

function render() {
  if (!state) return;
  if (!isSending() && state.revision >= link.revision && filledAt !== state.revision) {
    [filledAt, link.shape, link.typedIn] = [state.revision, state.shape, state.text];
    form.show(state);
    source.show(state.text);
  }
  if (filledAt === state.revision) form.blame(state.problems, refusal);
  source.blame(state.problems);
  preview.show(state.preview);
  byId("welcome").hidden = !state.empty;
  // Another book has come, and the button that asked for it may be gone.
  if (book !== (book = state.shape.split(" ")[0]) && isAsked) (state.empty ? byId("welcome").querySelector(".tile") : byId("first-group").querySelector("input")).focus();
  byId("pages").hidden = byId("bar").hidden = state.empty;
  byId("stage").classList.toggle("stale", state.problems.length > 0);
  byId("undo").disabled = !state.undo;
  byId("redo").disabled = !state.redo;
  byId("save").hidden = !state.file;
  byId("save").textContent = state.unsaved ? `Save ${state.name}` : "Saved";
  byId("save").disabled = !state.unsaved;
  byId("recent-shelf").hidden = byId("no-books").hidden = false;
  byId(state.recent.length ? "no-books" : "recent-shelf").hidden = true;
  showRecent(byId("recent-shelf").lastChild, state.recent, 4);
  showRecent(byId("recent-list"), state.recent);
  for (const one of byId("downloads").children) {
    const part = one.dataset.part;
    one.disabled = part === "spec" ? !state.text : state.empty || state.problems.length > 0 || !state.preview;
    one.hidden = ["key", "cover"].includes(part) && (state.empty || !(part in preview.parts));
  }
  showMessages();
  showStatus();
}

// The first release kept a draft's text in the browser.
function takeOver() {
  try {
    const kept = localStorage.getItem("draft");
    if (kept && !state.text && !state.file) type(kept).then(() => localStorage.removeItem("draft"));
  } catch {
    // Storage is switched off.
  }
}

async function follow() {
  for (let version = 0; ; ) {
    try {
      state = await (await ask(`state?since=${version}`)).json();
    } catch (error) {
      if (link.inBrowser) return (byId("loading-stage").textContent = `The studio can’t start: ${sentence(error.message)}`);
      version = 0;
      link.onRefusal("The studio has stopped. Your work is kept; start it again with: penpaper serve");
      await pause(1000);
      continue;
    }
    if (!version) {
      [link.revision, filledAt, refusal, preview.shown] = [0, 0, {}, null];
      for (const sheet of preview.sheets) sheet.mark = null;
      byId("loading").hidden = true;
      byId("studio").inert = byId("top").inert = false;
      takeOver();
    }
    version = state.version;
    render();
  }
}

function choose(place) {
  addingTo = place;
  byId("chooser").showModal();
  choices.clear();
}

function add(place, id) {
  byId("chooser").close();
  showTab("form");
  form.add(place, id);
}

link.onIdle = render;
link.onRefusal = (text, field) => {
  [refusal, filledAt] = [{ text, field }, 0];
  render();
};
for (const event of ["input", "click"]) addEventListener(event, () => ([refusal, isAsked] = [{}, true]), true);

byId("welcome").append(...welcome(description, (id) => add("sections", id)));
byId("chooser").append(choices);
const take = (files) => (byId("books").close(), openFiles(files));
for (const [name, properties] of [["files", { multiple: true }], ["folder", { webkitdirectory: true }]]) {
  const picker = filePicker(take, { id: `open-${name}`, ...properties });
  byId("top").append(picker);
  byId(`choose-${name}`).onclick = () => picker.click();
}
byId("open").onclick = () => byId("books").showModal();
byId("new").onclick = () => edit({ action: "example", value: "" });
for (const action of ["undo", "redo", "save"]) byId(action).onclick = () => edit({ action });
for (const name of ["form", "yaml"]) byId(`tab-${name}`).onclick = byId(`tab-${name}`).onfocus = () => showTab(name);
roving(byId("tab-form").parentElement, "button");
for (const one of document.querySelectorAll("dialog .close")) one.onclick = () => one.closest("dialog").close();
for (const one of byId("downloads").children) {
  one.onclick = () => download(one.dataset.part).catch((error) => link.onRefusal(error.message));
}
const STOPS = { sections: () => byId("sections").querySelector("summary") ?? byId("add"), pages: () => (state.empty ? byId("welcome").querySelector(".tile") : byId("pages")) };
for (const [name, stop] of Object.entries(STOPS)) byId(`skip-${name}`).onclick = () => (showTab("form"), stop().focus());
addEventListener("resize", () => source.number());
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !state || event.target.type === "search") return;
  const key = event.key.toLowerCase();
  const action = { s: state.file ? "save" : "spec", z: event.shiftKey ? "redo" : "undo", y: "redo", p: "book" }[key];
  if (!action) return;
  event.preventDefault();
  if (byId(action)) edit({ action });
  else byId("downloads").querySelector(`[data-part="${action}"]`).click();
});
follow();
