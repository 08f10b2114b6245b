// One control for each option, chosen by what the option's model says of it.

import { button, counted, filePicker, folded, make } from "./dom.js";
import { choosePicture } from "./gallery.js";
import { edit, upload } from "./link.js";

const isOn = (value) => ["true", "yes", "on"].includes(folded(value));
let serial = 0;

function select({ choices, default: blank, names = { true: "yes", false: "no" }, unset = "automatic" }, send) {
  const input = make("select", { onchange: () => send(input.value) });
  const option = (choice, value = choice) => new Option(names[choice] ?? choice, value);
  const show = (value) => {
    const known = choices.find((choice) => folded(choice) === folded(value));
    const offered = [...choices, ...(value && !known ? [value] : [])].filter((choice) => choice !== blank);
    input.replaceChildren(option(blank || unset, ""), ...offered.map((choice) => option(choice)));
    input.value = known === blank ? "" : (known ?? value);
  };
  return { input, show };
}

function typed(tag, placeholder, send) {
  const input = make(tag, { placeholder, dir: "auto", oninput: () => send(input.value) });
  return { input, show: (value) => (input.value = value) };
}

const CONTROLS = {
  choice: select,
  switch(option, send) {
    if (!option.default) return select({ ...option, choices: ["true", "false"] }, send);
    const input = make("input", { type: "checkbox" });
    input.onchange = () => send(String(input.checked) === option.default ? "" : String(input.checked));
    return { input, show: (value) => (input.checked = isOn(value || option.default)) };
  },
  ramp(option, send) {
    const boxes = option.choices.map((value) => make("input", { type: "checkbox", value }));
    const input = make("div", { className: "chips", role: "group" }, boxes.map((box) => make("label", {}, box, box.value)));
    input.onchange = () => {
      const chosen = boxes.filter((box) => box.checked).map((box) => box.value);
      send(chosen.length > 1 ? chosen : (chosen[0] ?? ""));
    };
    return { input, show: (value) => boxes.forEach((box) => (box.checked = folded(value || option.default).includes(box.value))) };
  },
  number(option, send) {
    const control = typed("input", option.default, send);
    control.input.inputMode = "numeric";
    return control;
  },
  line(option, send) {
    const control = typed("input", option.default || (option.key === "page" ? option.examples[0] : ""), send);
    if (!option.examples.length) return control;
    const examples = make("datalist", { id: `examples-${serial++}` }, option.examples.map((one) => new Option(one)));
    control.input.setAttribute("list", examples.id);
    return { ...control, extra: [examples] };
  },
  text: (option, send) => typed("textarea", "", send),
  list: (option, send) => typed("textarea", "Type or paste, one to a line", send),
};

// What fills a field besides typing: an upload, or one of our pictures.
function helpers(option, control, send, self, description) {
  const isText = option.pictures === "markdown";
  const isMany = option.control === "list" && (option.pictures || option.key === "avoid");
  const put = (...names) => {
    const isPictures = isText && !/\.(txt|md)$/.test(names[0]);
    const added = names.map((name) => (isPictures ? `![](${name})` : name));
    const kept = (isPictures || isMany) && control.input.value.trim() ? [control.input.value.trimEnd()] : [];
    const value = [...kept, ...added].join(isText ? "\n\n" : "\n");
    control.show(value);
    send(value);
  };
  const take = async (files) => {
    const names = (await Promise.all(files.map((file) => upload(file, self)))).filter(Boolean);
    if (names.length) put(...names);
  };
  const picker = filePicker(take, { multiple: isText || isMany, accept: isText ? `.png,.jpg,.jpeg,.svg${option.key === "text" ? ",.txt,.md" : ""}` : "" });
  const named = (text) => ({ "aria-label": `${text} for ${option.label}` });
  return [
    option.pictures && button("Our pictures…", () => choosePicture(description, (name) => put(`picture:${name}`)), named("Our pictures")),
    (option.upload || isText) && [button("Upload…", () => picker.click(), named("Upload")), picker],
  ].flat();
}

function asRead(list, place, label) {
  const cells = (tag, row) => make("tr", {}, row.map((text) => make(tag, { dir: "auto" }, text)));
  const table = make("table", {}, make("thead", {}, cells("th", list.heads)), make("tbody", {}, list.rows.map((row) => cells("td", row))));
  const swap = list.swap && button("Swap words and clues", () => edit({ action: "set", place, ...list.swap }));
  return [
    make("p", {}, `Read as ${counted(list.count, list.noun)}${list.rows.length < list.count ? `; the first ${list.rows.length}:` : ""}`, swap),
    make("div", { tabIndex: 0, role: "group", "aria-label": `${label}, as read` }, table),
  ];
}

// With `group`, the field is that ability group's own.
export function field(option, place, description, group) {
  const self = { key: option.key, label: option.label };
  const send = (value) => edit({ action: "set", place, group, key: option.key, value }, self);
  const control = (CONTROLS[option.control] ?? CONTROLS.line)(option, send);
  const { input, extra = [] } = control;
  const id = (input.id = `field-${serial++}`);
  const takes = ["line", "number"].includes(option.control) && option.values !== "text" ? ` (${option.values.replaceAll("`", "")})` : "";
  const help = make("p", { className: "help", id: `${id}-help` }, option.description + takes);
  const problem = make("p", { className: "problem", id: `${id}-problem`, hidden: true });
  const label = make("label", { htmlFor: id, id: `${id}-label` }, option.label);
  const read = make("div", { className: "read", hidden: true });
  input.setAttribute("aria-labelledby", label.id);
  input.setAttribute("aria-describedby", `${problem.id} ${help.id}`);
  const buttons = helpers(option, control, send, self, description).filter(Boolean);
  const isWide = ["text", "list", "ramp"].includes(option.control) || buttons.length || /title$/.test(option.key);
  const className = `field ${input.type === "checkbox" ? "switch" : ""} ${isWide ? "wide" : ""}`;
  const row = make("div", { className: "control" }, input, extra, buttons.length && make("div", { className: "buttons" }, buttons));
  const element = make("div", { className, "data-key": option.key }, label, row, problem, read, help);
  return Object.assign(self, {
    element,
    focus: () => (input.querySelector("input") ?? input).focus(),
    show(value, list) {
      if (["INPUT", "TEXTAREA"].includes(input.tagName) && input.type !== "checkbox") self.typedIn = value;
      if (input.value !== value || input.tagName === "SELECT") control.show(value);
      if (read.signature === (read.signature = JSON.stringify(list ?? null))) return;
      const hadFocus = read.contains(document.activeElement);
      read.hidden = !list;
      read.replaceChildren(...(list ? asRead(list, place, option.label) : []));
      if (hadFocus) read.querySelector("button")?.focus();
    },
    blame(messages) {
      problem.hidden = !messages.length;
      problem.textContent = messages.join(" ");
      if (input.tagName !== "DIV") input.setAttribute("aria-invalid", messages.length > 0);
    },
  });
}
