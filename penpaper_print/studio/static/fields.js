// One control for each option, chosen by what the option's model says of it.

import { folded, make, sentence } from "./dom.js";
import { edit, link, upload } from "./server.js";

const LABELS = { from: "From a file", roster: "Class list", isbn: "ISBN", id: "Id", print: "Print as" };
const isOn = (value) => ["true", "yes", "on"].includes(folded(value));
let serial = 0;

function select(choices, blank, send) {
  const input = make("select", { onchange: () => send(input.value) });
  const show = (value) => {
    const known = choices.find((choice) => folded(choice) === folded(value));
    const offered = [...choices, ...(value && !known ? [value] : [])].filter((choice) => choice !== blank);
    input.replaceChildren(new Option(blank || "automatic", ""), ...offered.map((choice) => new Option(choice)));
    input.value = known === blank ? "" : (known ?? value);
  };
  return { input, show };
}

function typed(tag, option, send) {
  const input = make(tag, { placeholder: option.default || (option.examples?.[0] ?? ""), oninput: () => send(input.value) });
  return { input, show: (value) => (input.value = value) };
}

function withUpload(control, send) {
  const picker = make("input", { type: "file", hidden: true });
  picker.onchange = async () => {
    try {
      const name = await upload(picker.files[0]);
      control.show(name);
      send(name);
    } catch (error) {
      link.onRefusal(error.message);
    }
    picker.value = "";
  };
  return { ...control, extra: [make("button", { type: "button", onclick: () => picker.click() }, "Upload…"), picker] };
}

const CONTROLS = {
  choice: (option, send) => select(option.choices, option.default, send),
  switch(option, send) {
    if (!option.default) return select(["true", "false"], "", send);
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
    return { input, show: (value) => boxes.forEach((box) => (box.checked = folded(value).includes(box.value))) };
  },
  number(option, send) {
    const control = typed("input", option, send);
    control.input.inputMode = "numeric";
    return control;
  },
  line(option, send) {
    const control = typed("input", option, send);
    if (!option.examples.length) return control;
    const examples = make("datalist", { id: `examples-${serial++}` }, option.examples.map((one) => new Option(one)));
    control.input.setAttribute("list", examples.id);
    return { ...control, extra: [examples] };
  },
  text: (option, send) => typed("textarea", option, send),
  list(option, send) {
    const control = typed("textarea", { default: "Type or paste, one to a line" }, send);
    return option.key === "roster" ? withUpload(control, send) : control;
  },
  file: (option, send) => withUpload(typed("input", option, send), send),
};

export function field(option, where) {
  const send = (value) => edit({ action: "set", where, key: option.key, value });
  const { input, show, extra = [] } = (CONTROLS[option.control] ?? CONTROLS.line)(option, send);
  const id = (input.id = `field-${serial++}`);
  const takes = ["line", "number"].includes(option.control) && option.values !== "text" ? ` (${option.values})` : "";
  const help = make("p", { className: "help", id: `${id}-help` }, option.description.replaceAll("`", "") + takes);
  const problem = make("p", { className: "problem", id: `${id}-problem`, hidden: true });
  const name = LABELS[option.key] ?? sentence(option.key.replaceAll("_", " "));
  const label = make("label", { htmlFor: id, id: `${id}-label` }, name);
  input.setAttribute("aria-labelledby", label.id);
  input.setAttribute("aria-describedby", `${problem.id} ${help.id}`);
  const isWide = ["text", "list", "file", "ramp"].includes(option.control) || /title$/.test(option.key);
  const className = `field ${input.type === "checkbox" ? "switch" : ""} ${isWide ? "wide" : ""}`;
  const element = make("div", { className }, label, make("div", { className: "control" }, input, extra), problem, help);
  element.dataset.key = option.key;
  return {
    element,
    key: option.key,
    show,
    blame(messages) {
      problem.hidden = !messages.length;
      problem.textContent = messages.join(" ");
      input.setAttribute("aria-invalid", messages.length > 0);
    },
  };
}
