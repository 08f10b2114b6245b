// A card for a section or a group. Its fields are made when it is first opened.

import { abilities } from "./abilities.js";
import { button, counted, folded, kindPicture, make } from "./dom.js";
import { field } from "./fields.js";

const TOOLS = {
  up: ["↑", "Move up"],
  down: ["↓", "Move down"],
  leave: ["←", "Move out of the group"],
  join: ["→", "Move into the group above"],
  copy: ["Copy", "Copy"],
  group: ["Group", "Group"],
  remove: ["Remove", "Remove"],
};
const ABOUT_GROUP = "Put this in a group, whose sections can take turns or share a page";

export const grid = (fields) => make("div", { className: "fields" }, fields.map((one) => one.element));

export function fill(fields, { values, lists }) {
  for (const one of fields) one.show(values[one.key] ?? "", lists[one.key]);
}

export class Card {
  // `form` adds and arranges sections, and makes the list of a group's own.
  constructor(form, given, position, siblings) {
    const count = siblings.length;
    const isHidden = { leave: !given.place.includes("/sections/"), join: !siblings[position - 1]?.sections };
    Object.assign(this, { form, given, place: given.place, fields: [], kind: form.kinds.get(given.kind) });
    const tools = Object.entries(TOOLS).filter(([action]) => !isHidden[action]).map(([action, [sign, name]]) => {
      const disabled = (action === "up" && !position) || (action === "down" && position === count - 1);
      const title = action === "group" ? ABOUT_GROUP : name;
      return button(sign, () => form.arrange(action, this.place, count), { disabled, title, "aria-label": name });
    });
    [this.title, this.gist] = [make("strong", { dir: "auto" }), make("span", { className: "gist" })];
    this.problem = make("p", { className: "problem", hidden: true });
    this.tools = make("div", { className: "tools" }, tools);
    this.box = make(
      "details",
      { className: "card", ontoggle: () => this.box.open && this.open() },
      make("summary", {}, kindPicture(given.kind), make("span", {}, this.title, this.gist)),
      this.problem,
      given.sections && form.list(`${this.place}/sections`, given.sections, "Add to this group"),
      this.tools,
    );
    this.element = make("li", { "data-place": this.place }, this.box);
  }

  open() {
    for (let box = this.box; box; box = box.parentElement?.closest("details")) box.open = true;
    if (this.fields.length || !this.kind) return;
    const options = this.kind.options;
    this.fields = options.map((option) =>
      option.control === "abilities" ? abilities(option, options, this.place, this.form.description) : field(option, this.place, this.form.description),
    );
    const rare = this.fields.filter((_, at) => options[at].rare);
    const more = make("details", { className: "rare" }, make("summary", {}, "More"), grid(rare));
    more.open = rare.some((one) => one.key in this.given.values && one.key !== "columns");
    this.problem.after(grid(this.fields.filter((one) => !rare.includes(one))), more);
    fill(this.fields, this.given);
  }

  show(given) {
    const values = (this.given = given).values;
    fill(this.fields, given);
    this.title.textContent = values.title || this.kind?.title || "Unknown section";
    const amount = values.count ?? (values.pages && counted(Number(values.pages) || 0, "page"));
    const rounds = given.sections && `${counted(given.sections.length, "section")}, ${counted(Number(values.repeat) || 1, "round")}`;
    const gist = [rounds, amount, values.difficulty?.replaceAll("\n", ", "), values.size].filter(Boolean).join(" · ");
    this.gist.textContent = gist || values.text?.slice(0, 80) || this.kind?.summary || "";
  }

  fieldFor(key) {
    this.open();
    return this.fields.find((one) => folded(one.key) === key);
  }

  blame(messages) {
    this.problem.hidden = !messages.length;
    this.problem.textContent = messages.join(" ");
  }

  focus() {
    this.box.firstChild.focus();
  }
}
