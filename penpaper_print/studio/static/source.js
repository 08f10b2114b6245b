// The YAML tab: a text area over a copy of its lines, which carries their numbers and their errors.

import { byId, make } from "./dom.js";
import { type } from "./link.js";

const MOST_NUMBERED_LINES = 3000;

export class Source {
  constructor() {
    this.area = byId("source");
    this.problems = [];
    this.area.oninput = () => {
      type(this.area.value);
      this.number();
    };
  }

  show(text) {
    if (this.area.value !== text) this.area.value = text;
    this.number();
  }

  blame(problems) {
    this.problems = problems;
    this.number();
  }

  number() {
    if (byId("yaml").hidden) return;
    const lines = this.area.value.split("\n");
    const rows = lines.slice(0, MOST_NUMBERED_LINES).map((line, at) => {
      const messages = this.problems.filter((problem) => problem.line === at + 1).map((problem) => problem.message);
      const note = messages.length ? make("span", { className: "problem" }, messages.join("; ")) : null;
      return make("div", { className: note ? "row faulty" : "row" }, line || " ", note);
    });
    byId("lines").replaceChildren(...rows, make("div", {}, lines.slice(MOST_NUMBERED_LINES).join("\n")));
    this.area.style.height = `${byId("lines").offsetHeight}px`;
  }

  goTo(line) {
    const start = this.area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.area.setSelectionRange(start, start);
    this.area.focus({ preventScroll: true });
    byId("lines").children[line - 1]?.scrollIntoView({ block: "center" });
  }
}
