// The page as a whole. The server holds the book; this follows it and sends it changes.

import { byId, make, sentence } from "./dom.js";
import { Form } from "./form.js";
import { exampleShelf, filter, kindShelves } from "./gallery.js";
import { Preview } from "./preview.js";
import { ask, download, edit, isSending, link, openFile } from "./server.js";
import { Source } from "./source.js";

const description = await (await ask("/api/forms")).json();
const [form, source, preview] = [new Form(description), new Source(), new Preview()];
let state = null;
let filledAt = 0;
let refusal = "";

function showTab(name) {
  for (const other of ["form", "yaml"]) {
    byId(other).hidden = other !== name;
    byId(`tab-${other}`).setAttribute("aria-selected", other === name);
  }
  source.number();
}

function message(className, problem) {
  const isHere = problem.file === state.name && problem.line;
  const place = isHere ? `Line ${problem.line}` : [problem.file?.split(/[\\/]/).pop(), problem.line].filter(Boolean).join(", line ");
  const onclick = () => {
    showTab("yaml");
    source.goTo(problem.line);
  };
  const where = place && (isHere ? make("button", { onclick }, place) : make("b", {}, place));
  return make("li", { className }, where, sentence(problem.message.replaceAll("`", "")));
}

function showMessages(isEmpty) {
  byId("messages").replaceChildren(
    ...(refusal ? [message("error", { message: refusal })] : []),
    ...(isEmpty ? [] : state.problems).map((problem) => message("error", problem)),
    ...state.warnings.map((problem) => message("warning", problem)),
    ...state.advice.map((advice) => message("advice", { message: advice })),
  );
}

function showStatus() {
  const [stage, done, total] = state.progress ?? [];
  const pages = preview.parts[""]?.length;
  byId("progress").hidden = !(total > 3);
  if (total) Object.assign(byId("progress"), { max: total, value: done });
  const settled = state.problems.length || !pages ? "" : `${pages} page${pages === 1 ? "" : "s"}`;
  byId("status").textContent = total > 3 ? `${stage}: ${done} of ${total}` : state.busy ? "Drawing…" : settled;
  document.body.dataset.settled = !state.busy && !isSending() && state.revision >= link.revision;
}

function render() {
  if (!state) return;
  if (!isSending() && state.revision >= link.revision && filledAt !== state.revision) {
    filledAt = state.revision;
    form.show(state.form);
    source.show(state.text);
  }
  const isEmpty = Boolean(state.form) && !state.form.sections.length;
  const problems = isEmpty ? [] : state.problems.filter((problem) => problem.file === state.name);
  form.blame(problems);
  source.blame(problems);
  byId("welcome").hidden = !isEmpty;
  byId("pages").hidden = byId("bar").hidden = isEmpty;
  byId("stage").classList.toggle("stale", state.problems.length > 0);
  byId("undo").disabled = !state.undo;
  byId("save").hidden = !state.file;
  byId("save").textContent = state.unsaved ? `Save ${state.name}` : "Saved";
  byId("save").disabled = !state.unsaved;
  for (const button of byId("downloads").children) {
    button.disabled = isEmpty || state.problems.length > 0 || !state.preview;
    const end = { key: "-solutions", cover: "-cover" }[button.dataset.part];
    button.hidden = Boolean(end) && (isEmpty || !(end in preview.parts));
  }
  showMessages(isEmpty);
  showStatus();
}

// The browser keeps the text too, for when the studio itself is stopped and started again.
function remember(isFirst) {
  try {
    const kept = localStorage.getItem("draft");
    if (state.file) return;
    if (isFirst && state.revision === 1 && kept) edit({ action: "text", value: kept });
    else localStorage.setItem("draft", state.text);
  } catch {
    // Storage is full or switched off; the server still has the book.
  }
}

async function follow() {
  for (let version = 0; ; ) {
    try {
      state = await (await ask(`/api/state?since=${version}&preview=${version && preview.number}`)).json();
      if (!version) [link.revision, filledAt, refusal] = [0, 0, ""];
      if (state.parts || !state.preview) preview.show(state.preview, state.parts ?? {}, state.bound);
      remember(!version);
      version = state.version;
      render();
    } catch (error) {
      if (!(error instanceof TypeError && /fetch|load/i.test(error.message))) console.error(error);
      version = 0;
      link.onRefusal("The studio has stopped. Start it again with: penpaper serve");
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
  }
}

link.onIdle = render;
link.onRefusal = (text) => {
  refusal = text;
  render();
};
for (const event of ["input", "click"]) addEventListener(event, () => (refusal = ""), true);

function add(family, name) {
  byId("chooser").close();
  showTab("form");
  form.add(family, name);
}

byId("welcome").append(
  make("h2", {}, "What shall we print?"),
  make("p", {}, "Start from a finished book, or pick a puzzle, a game or a paper. You can change everything later."),
  exampleShelf(description.examples, (name) => edit({ action: "example", value: name })),
  ...kindShelves(description.kinds, add),
);
byId("choices").append(...kindShelves(description.kinds, add));
byId("add").onclick = () => {
  filter(byId("choices"), (byId("search").value = ""));
  byId("chooser").showModal();
};
byId("search").oninput = () => filter(byId("choices"), byId("search").value);
byId("new").onclick = () => edit({ action: "example", value: "" });
byId("undo").onclick = () => edit({ action: "undo" });
byId("save").onclick = () => edit({ action: "save" });
byId("open").onclick = () => byId("open-files").click();
byId("open-files").onchange = ({ target }) => {
  // A spec starts afresh, so it goes before its lock file.
  [...target.files].sort((a, b) => /\.ya?ml$/i.test(b.name) - /\.ya?ml$/i.test(a.name)).forEach(openFile);
  target.value = "";
};
for (const name of ["form", "yaml"]) byId(`tab-${name}`).onclick = () => showTab(name);
for (const button of document.querySelectorAll("dialog .close")) button.onclick = () => button.closest("dialog").close();
for (const button of byId("downloads").children) {
  button.onclick = () => download(button.dataset.part).catch((error) => link.onRefusal(error.message));
}
addEventListener("resize", () => source.number());
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "s" && state?.file) {
    event.preventDefault();
    edit({ action: "save" });
  }
});
follow();
