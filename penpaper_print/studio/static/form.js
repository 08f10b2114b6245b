// The form: the book's settings, and a card for each section. It names no kind.

import { byId, folded, kindPicture, make, sentence } from "./dom.js";
import { field } from "./fields.js";
import { edit } from "./server.js";

const SECTION_TOOLS = { up: ["↑", "Move up"], down: ["↓", "Move down"], copy: ["Copy", "Copy"], remove: ["Remove", "Remove"] };

export class Form {
  constructor(description) {
    this.kinds = new Map(description.kinds.map((kind) => [`${kind.family}/${kind.name}`, kind]));
    this.book = [];
    this.cover = [];
    this.sections = [];
    this.shape = null;
    this.opened = 0;
    description.groups.forEach((group, position) => {
      const fields = group.options.map((option) => field(option, null));
      const cover = (group.cover ?? []).map((option) => field(option, "cover"));
      this.book.push(...fields);
      this.cover.push(...cover);
      if (cover.length) this.coverBox = grid(cover);
      const box = make("details", { className: "group", open: !position }, make("summary", {}, group.name), grid(fields));
      if (cover.length) box.append(this.coverBox);
      byId(position ? "other-groups" : "first-group").append(box);
    });
  }

  add(family, name) {
    this.opened = this.sections.length;
    this.focusOn = "summary";
    edit({ action: "add", key: family, value: family === "text" ? "# A heading\nYour words go here." : name });
  }

  card(section, position, count) {
    const kind = this.kinds.get(`${section.family}/${section.name}`);
    const options = kind?.options ?? [];
    const fields = options.map((option) => field(option, position));
    const tools = Object.entries(SECTION_TOOLS).map(([action, [sign, name]]) => {
      const target = { up: position - 1, down: position + 1, copy: position + 1, remove: Math.min(position, count - 2) }[action];
      const onclick = () => {
        this.opened = target;
        this.focusOn = `[aria-label="${name}"]:enabled`;
        this.shape = null;
        edit({ action, where: position });
      };
      const disabled = (action === "up" && !position) || (action === "down" && position === count - 1);
      return make("button", { onclick, disabled, title: name, "aria-label": name }, sign);
    });
    const [title, gist] = [make("strong"), make("span", { className: "gist" })];
    const picture = kind && kind.family !== "text" ? kindPicture(`${kind.family}/${kind.name}`) : make("i", {}, "Aa");
    const problem = make("p", { className: "problem", hidden: true });
    const rare = fields.filter((_, at) => options[at].rare);
    const box = make(
      "details",
      { open: position === this.opened },
      make("summary", {}, picture, make("span", {}, title, gist)),
      problem,
      grid(fields.filter((one) => !rare.includes(one))),
      make("details", { className: "rare" }, make("summary", {}, "More"), grid(rare)),
      make("div", { className: "tools" }, tools),
    );
    return { element: make("li", {}, box), fields, problem, title, gist, kind };
  }

  // Fields are filled only when nothing is on its way to the server, so typing is never overwritten.
  show(values) {
    byId("form-blocked").hidden = Boolean(values);
    byId("form-body").inert = !values;
    if (!values) return;
    const shape = values.sections.map((section) => `${section.family}/${section.name}`).join();
    if (shape !== this.shape) {
      this.shape = shape;
      this.sections = values.sections.map((section, at) => this.card(section, at, values.sections.length));
      byId("sections").replaceChildren(...this.sections.map((card) => card.element));
      const card = this.sections[this.opened]?.element;
      if (this.focusOn) (card?.querySelector(this.focusOn) ?? card?.querySelector("summary") ?? byId("add")).focus();
      this.focusOn = null;
    }
    fill(this.book, values.book);
    fill(this.cover, values.cover);
    this.coverBox.hidden = !["true", "yes", "on"].includes(folded(values.book.cover ?? ""));
    this.sections.forEach((card, at) => {
      const given = values.sections[at].values;
      fill(card.fields, given);
      card.title.textContent = given.title || card.kind?.title || "Unknown section";
      const amount = given.count ?? (given.pages && `${given.pages} page${given.pages === "1" ? "" : "s"}`);
      const gist = [amount, given.difficulty?.replaceAll("\n", ", "), given.size].filter(Boolean).join(" · ");
      card.gist.textContent = gist || card.kind?.summary || "";
    });
  }

  // Puts each problem beside its field, or else on its section's card.
  blame(problems) {
    const found = new Map();
    for (const problem of problems) {
      const [, position, rest] = /^(?:sections\[(\d+)\]\.?)?(.*)$/is.exec(problem.key);
      const [first, second = ""] = rest.split(/[.[]/).map(folded);
      const card = this.sections[position];
      const among = (fields, key) => fields.find((one) => folded(one.key) === key);
      const target = card
        ? (among(card.fields, first) ?? card)
        : (first === "cover" && among(this.cover, second)) || among(this.book, first);
      if (target) found.set(target, [...(found.get(target) ?? []), sentence(problem.message.replaceAll("`", "")) + "."]);
    }
    for (const one of [...this.book, ...this.cover, ...this.sections.flatMap((card) => card.fields)]) one.blame(found.get(one) ?? []);
    for (const card of this.sections) {
      card.problem.hidden = !found.has(card);
      card.problem.textContent = (found.get(card) ?? []).join(" ");
    }
    for (const target of found.keys()) {
      const shown = target.problem ?? target.element;
      for (let box = shown.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
    }
  }
}

function grid(fields) {
  return make("div", { className: "fields" }, fields.map((one) => one.element));
}

function fill(fields, values) {
  for (const one of fields) {
    const value = values[one.key] ?? "";
    const input = one.element.querySelector(":focus");
    if (!input || input.value !== value) one.show(value);
  }
}
