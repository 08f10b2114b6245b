// The real pages, as spreads. Only those in sight are fetched, and an old picture stays until its successor has come.

import { byId, make } from "./dom.js";
import { edit } from "./server.js";

const PARTS = { "": ["book", "Pages"], "-solutions": ["key", "Answer key"], "-cover": ["cover", "Cover"] };

export class Preview {
  constructor() {
    this.number = 0;
    this.parts = {};
    this.part = "";
    this.sheets = [];
    this.inSight = new Set();
    this.watcher = new IntersectionObserver((entries) => this.see(entries), { root: byId("pages"), rootMargin: "300px" });
    byId("replace").onclick = () => edit({ action: "reroll", value: this.spot.id });
  }

  show(number, parts, bound) {
    Object.assign(this, { number, parts, bound });
    if (!(this.part in parts)) this.part = "";
    const tabs = Object.keys(parts).map((part) => {
      const onclick = () => {
        this.part = part;
        this.show(this.number, this.parts, this.bound);
        byId("pages").scrollTop = 0;
        byId("parts").querySelector('[aria-pressed="true"]').focus();
      };
      return make("button", { onclick, "aria-pressed": part === this.part }, PARTS[part][1]);
    });
    byId("parts").replaceChildren(...tabs);
    this.lay(parts[this.part] ?? []);
    if (byId("puzzle").open) this.open(this.spot);
  }

  lay(pages) {
    const box = byId("pages");
    const isWide = pages.length && pages[0].width > pages[0].height;
    box.className = pages.length === 1 || isWide ? "single" : this.bound ? "spreads" : "loose";
    for (const sheet of this.sheets.splice(pages.length)) {
      this.watcher.unobserve(sheet);
      this.inSight.delete(sheet);
      sheet.remove();
    }
    while (this.sheets.length < pages.length) {
      const sheet = make("div", { className: "sheet" }, make("img", { alt: `Page ${this.sheets.length + 1}` }));
      sheet.number = this.sheets.push(sheet);
      box.append(sheet);
      this.watcher.observe(sheet);
    }
    if (pages.length) box.style.setProperty("--shape", pages[0].width / pages[0].height);
    for (const sheet of this.inSight) this.paint(sheet);
  }

  see(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target.isConnected) this.paint(target);
      this.inSight[isIntersecting && target.isConnected ? "add" : "delete"](target);
    }
  }

  paint(sheet) {
    const page = this.parts[this.part][sheet.number - 1];
    const pixels = Math.ceil((Math.max(sheet.clientWidth, sheet.clientHeight) * Math.max(1.5, devicePixelRatio)) / 100) * 100;
    const source = `/api/pages/${PARTS[this.part][0]}/${sheet.number}.png?pixels=${pixels}&preview=${this.number}`;
    const image = sheet.firstChild;
    if (image.getAttribute("src") === source) return;
    image.onload = () => (sheet.dataset.preview = new URL(image.src).searchParams.get("preview"));
    image.src = source;
    const spots = page.spots.map((spot) => {
      const button = make("button", { className: "spot", "aria-label": `${spot.name}: see its solution`, onclick: () => this.open(spot) });
      ["left", "top", "width", "height"].forEach((side, at) => {
        button.style[side] = `${(100 * spot.box[at]) / (at % 2 ? page.height : page.width)}%`;
      });
      return button;
    });
    while (image.nextSibling) image.nextSibling.remove();
    sheet.append(...spots);
  }

  open(spot) {
    this.spot = spot;
    const source = `/api/puzzles/${encodeURIComponent(spot.id)}.svg?preview=${this.number}`;
    byId("puzzle-title").textContent = spot.name;
    byId("puzzle-blank").src = source;
    byId("puzzle-solved").src = `${source}&solved`;
    byId("replace").hidden = spot.own;
    if (!byId("puzzle").open) byId("puzzle").showModal();
  }
}
