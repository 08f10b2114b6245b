// The form: the book's settings, and a card for each section. It names no kind.

import { Card, fill, grid } from "./cards.js";
import { button, byId, filePicker, folded, make, sentence } from "./dom.js";
import { field } from "./fields.js";
import { edit, openFiles } from "./link.js";

const PARTS = { sections: "Add a section", front: "Add a page before the contents", back: "Add a page after the solutions" };
const NEW_TEXT = "# A heading\nYour words go here.";
const flattened = (cards) => cards.flatMap((card) => [card, ...flattened(card.sections ?? [])]);

export class Form {
  // `choose` asks the user for a kind to add at a place.
  constructor(description, choose) {
    Object.assign(this, { description, choose, book: [], cover: [], cards: new Map(), counts: new Map(), shape: null, next: null });
    this.kinds = new Map(description.kinds.map((kind) => [kind.id, kind]));
    description.groups.forEach((group, position) => {
      const fields = group.options.map((option) => field(option, "", description));
      const cover = (group.cover ?? []).map((option) => field(option, "cover", description));
      this.book.push(...fields);
      this.cover.push(...cover);
      const box = make("details", { className: "group", open: !position }, make("summary", {}, group.name), grid(fields));
      if (cover.length) box.append((this.coverBox = grid(cover)));
      byId(position ? "other-groups" : "first-group").append(box);
    });
    const picker = filePicker(openFiles, { multiple: true });
    const folders = filePicker(openFiles, { webkitdirectory: true });
    byId("files").after(button("Add files…", () => picker.click(), { className: "add" }), button("Or a folder…", () => folders.click(), { className: "other" }), picker, folders);
  }

  list(place, givens, adding) {
    const cards = givens.map((given, at) => new Card(this, given, at, givens));
    for (const card of cards) this.cards.set(card.place, card);
    this.counts.set(place, cards.length);
    const list = make("ol", { className: "cards" }, cards.map((card) => card.element));
    const isMatter = place === "front" || place === "back";
    const add = button(adding, () => (isMatter ? this.add(place, "text/text") : this.choose(place)), { className: "add" });
    const other = isMatter && button("Or a puzzle, game or paper…", () => this.choose(place), { className: "other" });
    if (place === "sections") [list.id, add.id] = ["sections", "add"];
    return make("div", {}, list, add, other);
  }

  add(place, id) {
    const [family, name] = id.split("/");
    this.next = { place: `${place}/${this.counts.get(place)}` };
    edit({ action: "add", place, key: family, value: family === "text" ? NEW_TEXT : name });
  }

  arrange(action, place, count) {
    const [, list, at] = /(.*)\/(\d+)$/.exec(place);
    const to = { up: at - 1, down: +at + 1, copy: +at + 1, group: +at, remove: Math.min(at, count - 2) }[action];
    const inside = `${list}/${at - 1}/sections`;
    const outside = list.replace(/(\d+)\/sections$/, (_, group) => +group + (count > 1));
    this.next = { place: { join: `${inside}/${this.counts.get(inside)}`, leave: outside }[action] ?? `${list}/${to}`, tool: { up: "Move up", down: "Move down" }[action], isShut: action === "remove" };
    edit({ action, place });
  }

  rebuild(form, isAnotherBook) {
    // After an undo or an outside change, a card that was open is known by its values, or else by its place.
    const was = [...this.cards.values()].filter((card) => card.box.open).map((card) => card.given);
    const now = flattened([...form.front, ...form.sections, ...form.back]);
    const like = (old, isSame) => now.filter((one) => one.kind === old.kind && isSame(one)).sort((a, b) => (b.place === old.place) - (a.place === old.place))[0];
    const opened = was.map((old) => (like(old, (one) => JSON.stringify(one.values) === JSON.stringify(old.values)) ?? like(old, (one) => one.place === old.place))?.place);
    this.cards.clear();
    for (const [part, adding] of Object.entries(PARTS)) byId(`part-${part}`).replaceChildren(this.list(part, form[part], adding));
    if (isAnotherBook) [byId("matter").open, byId("form").scrollTop] = [form.front.length + form.back.length > 0, 0];
    const next = this.next;
    for (const place of next ? (next.isShut ? [] : [next.place]) : isAnotherBook ? ["sections/0"] : opened) this.cards.get(place)?.open();
    this.next = null;
    if (!next) return;
    const card = this.cards.get(next.place);
    card?.element.parentElement.closest("details.card")?.toggleAttribute("open", true);
    (card?.tools.querySelector(`[aria-label="${next.tool}"]:enabled`) ?? card ?? byId("add")).focus();
    card?.element.scrollIntoView({ block: "nearest" });
  }

  // Fields are filled only when nothing is on its way to the desk, so typing is never overwritten.
  show({ form, shape, files }) {
    byId("form-blocked").hidden = Boolean(form);
    byId("form-body").inert = !form;
    if (!form) return;
    const givens = flattened([...form.front, ...form.sections, ...form.back]);
    const outline = [shape, ...givens.map((given) => given.place + given.kind)].join();
    if (outline !== this.outline) this.rebuild(form, shape.split(" ")[0] !== this.shape?.split(" ")[0]);
    Object.assign(this, { shape, outline });
    fill(this.book, form.book);
    fill(this.cover, form.cover);
    this.coverBox.hidden = !["true", "yes", "on"].includes(folded(form.book.values.cover ?? ""));
    for (const given of givens) this.cards.get(given.place).show(given);
    const drop = (name) => button("Remove", () => (edit({ action: "drop", value: name }), byId("files").nextElementSibling.focus()), { className: "other", "aria-label": `Remove ${name}` });
    if (byId("files").names !== (byId("files").names = files.join("\n"))) byId("files").replaceChildren(...files.map((name) => make("li", {}, name, " ", drop(name))));
  }

  // The field that can mend a problem, or else its section's card.
  target({ place, key }) {
    const among = (fields) => fields.find((one) => folded(one.key) === key);
    if (place === "" || place === "cover") return among(place ? this.cover : this.book) ?? (place && this.book.find((one) => one.key === "cover"));
    const card = this.cards.get(place);
    return card && (card.fieldFor(key) ?? card);
  }

  // Where a problem is, in words, without opening anything.
  nameOf({ place, key }) {
    const card = this.cards.get(place);
    const options = card ? (card.kind?.options ?? []) : place === "cover" ? this.cover : place === "" ? this.book : [];
    return [card?.title.textContent ?? (place === "cover" && "Cover"), options.find((one) => folded(one.key) === key)?.label].filter(Boolean).join(" › ");
  }

  reveal(target) {
    for (let box = target.element.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  }

  blame(problems, refusal) {
    const found = new Map(refusal.field ? [[refusal.field, [sentence(refusal.text)]]] : []);
    const signature = JSON.stringify([this.outline, problems, refusal.text]);
    if (signature === this.blamed) return;
    this.blamed = signature;
    for (const problem of problems) {
      const target = this.target(problem);
      const text = sentence(problem.source ? `In ${problem.source}: ${problem.plain}` : problem.plain);
      if (target) found.set(target, [...(found.get(target) ?? []), text]);
    }
    const cards = [...this.cards.values()];
    for (const one of [...this.book, ...this.cover, ...cards, ...cards.flatMap((card) => card.fields)]) one.blame(found.get(one) ?? []);
    for (const target of found.keys()) this.reveal(target);
  }
}
