// The gallery of kinds and of example books.

import { folded, kindPicture, make } from "./dom.js";

const FAMILIES = { puzzle: "Puzzles", game: "Games", paper: "Papers", text: "Text" };

function tile(pictures, title, summary, onclick) {
  const art = make("span", { className: "art" }, pictures.length ? pictures.map(kindPicture) : make("i", {}, "Aa"));
  return make("button", { className: "tile", onclick }, art, make("strong", {}, title), make("small", {}, summary));
}

function shelf(title, tiles, className = "") {
  return make("section", {}, make("h3", {}, title), make("div", { className: `tiles ${className}` }, tiles));
}

export function kindShelves(kinds, choose) {
  return Object.entries(FAMILIES).map(([family, title]) => {
    const tiles = kinds
      .filter((kind) => kind.family === family)
      .map((kind) => {
        const pictures = family === "text" ? [] : [`${family}/${kind.name}`];
        const element = tile(pictures, kind.title, kind.summary, () => choose(family, kind.name));
        element.dataset.kind = `${family}/${kind.name}`;
        return element;
      });
    return shelf(title, tiles);
  });
}

export function exampleShelf(examples, choose) {
  const tiles = examples.map((book) => {
    const element = tile(book.kinds, book.title, book.summary, () => choose(book.name));
    element.dataset.example = book.name;
    return element;
  });
  return shelf("Example books", tiles, "books");
}

export function filter(container, words) {
  for (const element of container.querySelectorAll(".tile")) element.hidden = !folded(element.textContent).includes(folded(words));
  for (const section of container.children) section.hidden = !section.querySelector(".tile:not([hidden])");
}
