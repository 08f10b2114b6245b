// A section's fields again for each ability group of the class. What is left empty is as the section has it.

import { make } from "./dom.js";
import { field } from "./fields.js";

const SAME_FOR_ALL = ["id", "title", "dates", "groups"];
const HOW = "Give the class list a column headed Group, and each group can have its own difficulty, words or size here.";

function group(name, options, place, description) {
  let fields = [];
  let values = {};
  const gist = make("span", { className: "gist" });
  const box = make("details", { className: "ability" }, make("summary", {}, make("strong", { dir: "auto" }, name), " ", gist));
  const show = (given = values) => {
    values = given;
    for (const one of fields) one.show(values[one.key] ?? "");
    const own = options.filter((one) => one.key in values).map((one) => `${one.label}: ${values[one.key].replaceAll("\n", ", ")}`);
    gist.textContent = own.join(" · ").slice(0, 80) || "as the section";
  };
  box.ontoggle = () => {
    if (fields.length) return;
    fields = options.map((one) => field({ ...one, default: "", unset: "as the section" }, place, description, name));
    box.append(make("div", { className: "fields" }, fields.map((one) => one.element)));
    show();
  };
  return { box, show };
}

export function abilities(option, siblings, place, description) {
  const options = [...siblings.filter((one) => !SAME_FOR_ALL.includes(one.key) && !one.rare), option.large_print];
  const [boxes, problem] = [make("div"), make("p", { className: "problem", hidden: true })];
  const element = make("div", { className: "field wide", "data-key": option.key }, make("span", { className: "gist" }, option.label), boxes, problem);
  let groups = [];
  return {
    ...option,
    element,
    focus: () => boxes.querySelector("summary")?.focus(),
    show(_, given = []) {
      if (boxes.names !== (boxes.names = JSON.stringify(given.map((one) => one.name)))) {
        groups = given.map((one) => group(one.name, options, place, description));
        boxes.replaceChildren(...(given.length ? groups.map((one) => one.box) : [make("p", { className: "note" }, HOW)]));
      }
      groups.forEach((one, at) => one.show(given[at].values));
    },
    blame(messages) {
      problem.hidden = !messages.length;
      problem.textContent = messages.join(" ");
    },
  };
}
