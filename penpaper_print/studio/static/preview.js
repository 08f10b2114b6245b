// The real pages, as spreads. Only those in sight are painted, and an old picture stays until its successor has come.

import { byId, make } from "./dom.js";
import { ask, edit } from "./link.js";

const PARTS = { book: "Pages", key: "Answer key", cover: "Cover" };
const BLANKS = {
  back: "This back is blank, so that the next pupil starts on a fresh sheet. If you print on one side, untick “Print on both sides” under Class set.",
  "before-part": "This page is blank, so that what follows starts on the front of a leaf.",
};

async function paint(image, path, isWanted = () => true) {
  const picture = await (await ask(path)).blob();
  if (!isWanted()) return;
  const old = image.src;
  image.src = URL.createObjectURL(picture);
  await image.decode().finally(() => URL.revokeObjectURL(old));
}

export class Preview {
  constructor() {
    Object.assign(this, { shown: null, parts: {}, part: "book", sheets: [], inSight: new Set(), isPainting: false });
    this.watcher = new IntersectionObserver((entries) => this.see(entries), { root: byId("pages"), rootMargin: "300px" });
    byId("replace").onclick = () => edit({ action: "reroll", value: this.spot.id });
  }

  show(shown) {
    if (shown?.number !== this.shown?.number) {
      [this.shown, this.parts] = [shown, shown?.parts ?? {}];
      if (!(this.part in this.parts)) this.part = "book";
      // The old picture stays, but its puzzles may be gone from the book.
      for (const spot of byId("pages").querySelectorAll(".spot")) spot.remove();
      this.lay();
      if (byId("puzzle").open) this.open(this.spot);
    }
    this.paintAll();
  }

  lay() {
    const box = byId("pages");
    const { count = 0, width, height } = this.parts[this.part] ?? {};
    const tabs = Object.keys(this.parts).map((part) => {
      const onclick = () => {
        this.part = part;
        this.lay();
        box.scrollTop = 0;
        byId("parts").querySelector('[aria-pressed="true"]').focus();
        this.paintAll();
      };
      return make("button", { onclick, "aria-pressed": part === this.part }, PARTS[part]);
    });
    if (tabs.map((tab) => tab.outerHTML).join("") !== byId("parts").innerHTML) byId("parts").replaceChildren(...tabs);
    box.className = count === 1 || width > height ? "single" : this.shown?.bound ? "spreads" : "loose";
    box.dir = this.shown?.from_right ? "rtl" : "ltr";
    for (const sheet of this.sheets.splice(count)) {
      this.watcher.unobserve(sheet);
      this.inSight.delete(sheet);
      sheet.remove();
    }
    while (this.sheets.length < count) {
      const sheet = make("div", { className: "sheet" }, make("img", { alt: `Page ${this.sheets.length + 1}` }));
      sheet.number = this.sheets.push(sheet);
      box.append(sheet);
      this.watcher.observe(sheet);
    }
    if (count) box.style.setProperty("--shape", width / height);
  }

  see(entries) {
    for (const { target, isIntersecting } of entries) {
      this.inSight[isIntersecting && target.isConnected ? "add" : "delete"](target);
      // Puzzles out of sight are no stops for the keyboard.
      for (const spot of target.querySelectorAll(".spot")) spot.tabIndex = isIntersecting ? 0 : -1;
    }
    this.paintAll();
  }

  // One page at a time, nearest the middle first, so that a fast scroll leaves no queue behind it.
  async paintAll() {
    this.isAsked = true;
    if (this.isPainting) return;
    this.isPainting = true;
    const away = (sheet) => Math.abs(sheet.getBoundingClientRect().top + sheet.clientHeight / 2 - innerHeight / 2);
    for (const failed = new Set(); this.shown; ) {
      if (this.isAsked) failed.clear();
      this.isAsked = false;
      const mark = `${this.part} ${this.shown.number}`;
      const [sheet] = [...this.inSight].filter((one) => one.mark !== mark && !failed.has(one)).sort((a, b) => away(a) - away(b));
      if (!sheet) break;
      await this.paint(sheet, mark).catch(() => failed.add(sheet));
    }
    this.isPainting = false;
  }

  async paint(sheet, mark) {
    const [{ width, height }, number] = [this.parts[this.part], this.shown.number];
    const pixels = Math.ceil((Math.max(sheet.clientWidth, sheet.clientHeight) * Math.max(1.5, devicePixelRatio)) / 100) * 100;
    const path = `pages/${this.part}/${sheet.number}`;
    await paint(sheet.firstChild, `${path}.png?pixels=${pixels}`);
    const { spots, blank } = await (await ask(`${path}.json`)).json();
    const buttons = (number === this.shown?.number ? spots : []).map((spot) => {
      const button = make("button", { className: "spot", "aria-label": `${spot.name}: see its solution`, onclick: () => this.open(spot) });
      ["left", "top", "width", "height"].forEach((side, at) => {
        button.style[side] = `${(100 * spot.box[at]) / (at % 2 ? height : width)}%`;
      });
      return button;
    });
    sheet.replaceChildren(sheet.firstChild, ...buttons, ...(blank ? [make("p", { className: "blank", dir: "ltr" }, BLANKS[blank])] : []));
    [sheet.mark, sheet.dataset.preview] = [mark, number];
  }

  open(spot) {
    this.spot = spot;
    const path = `puzzles/${encodeURIComponent(spot.id)}.svg`;
    byId("puzzle-title").textContent = spot.name;
    byId("replace").hidden = spot.own;
    for (const [id, end] of [["puzzle-blank", ""], ["puzzle-solved", "?solved"]]) {
      if (!byId("puzzle").open) byId(id).removeAttribute("src");
      paint(byId(id), path + end, () => this.spot === spot).catch(() => {});
    }
    if (!byId("puzzle").open) byId("puzzle").showModal();
  }
}
