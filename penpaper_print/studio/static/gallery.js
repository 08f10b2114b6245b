// Things to choose among: jobs, recent and example books, kinds and pictures.

import { button, byId, folded, kindPicture, make, roving } from "./dom.js";
import { edit } from "./link.js";

function tile(pictures, title, summary, action, names = []) {
  const art = make("span", { className: "art" }, pictures.map(kindPicture));
  const element = button([art, make("strong", {}, title), make("small", {}, summary)], action, { className: "tile" });
  element.names = [title, ...names].map(folded);
  element.about = folded(summary);
  return element;
}

function tiles(elements, className = "") {
  const box = make("div", { className: `tiles ${className}` }, elements);
  box.settle = roving(box, ".tile");
  return box;
}

function shelf(title, elements, className) {
  const heading = make("summary", {}, make("h3", {}, title), make("span", { className: "gist" }, String(elements.length)));
  return make("details", { className: "shelf" }, heading, tiles(elements, className));
}

// A search field over shelves, which open where it finds something. Enter takes the best match.
function searched(shelves, label) {
  const input = make("input", { type: "search", className: "search", placeholder: label, "aria-label": label });
  const nothing = make("p", { className: "gist", role: "status" });
  let best;
  input.oninput = () => {
    const words = folded(input.value);
    const all = shelves.flatMap((one) => [...one.querySelectorAll(".tile")]);
    const named = all.filter((one) => one.names.some((name) => name.includes(words) || name === words.replace(/s$/, "")));
    const found = new Set(named.length ? named : all.filter((one) => one.about.includes(words)));
    best = named.find((one) => one.names.includes(words)) ?? [...found][0];
    for (const one of all) one.hidden = !found.has(one);
    for (const one of shelves) {
      one.hidden = !one.querySelector(".tile:not([hidden])");
      one.open = Boolean(words) || shelves.length === 1;
      one.lastChild.settle();
    }
    nothing.textContent = found.size ? "" : "Nothing has that name.";
  };
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || !input.value) return;
    event.preventDefault();
    best?.click();
  };
  const box = make("div", {}, input, nothing, shelves);
  box.clear = () => {
    input.value = "";
    input.oninput();
    input.focus();
  };
  return box;
}

export function catalog(description, choose) {
  const shelves = description.shelves.map((title) => {
    const elements = description.kinds.filter((kind) => kind.shelf === title).map((kind) => {
      const element = tile([kind.id], kind.title, kind.summary, () => choose(kind.id), kind.names);
      element.dataset.kind = kind.id;
      return element;
    });
    return shelf(title, elements);
  });
  return searched(shelves, "Search the puzzles, games and papers");
}

export function welcome(description, choose) {
  const start = (name) => edit({ action: "example", value: name });
  const jobs = description.jobs.map((job) => tile([job.kind], job.title, job.summary, () => (job.example ? start(job.example) : choose(job.kind))));
  const examples = description.examples.map((book) => {
    const element = tile(book.kinds, book.title, book.summary, () => start(book.name));
    element.dataset.example = book.name;
    return element;
  });
  return [
    make("h2", {}, "What shall we print?"),
    make("p", {}, "You can change everything later. Your work is kept as you go, on this device only."),
    tiles(jobs, "jobs"),
    make("section", { id: "recent-shelf" }, make("h3", {}, "Recent books"), make("ul", { className: "recent" })),
    shelf("Example books", examples, "books"),
    catalog(description, choose),
  ];
}

export function showRecent(list, books, most = Infinity) {
  const signature = JSON.stringify(books);
  if (list.signature === signature) return;
  list.signature = signature;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  list.replaceChildren(
    ...books.slice(0, most).map((book) => {
      const about = make("span", { className: "gist" }, [when.format(book.changed * 1000), book.file].filter(Boolean).join(" · "));
      const open = () => {
        byId("books").close();
        edit({ action: "recent", value: book.id });
      };
      const question = `Delete “${book.title}” from the studio, with its puzzles and uploads? Files that you saved or downloaded stay.`;
      const forget = () => confirm(question) && (edit({ action: "forget", value: book.id }), byId("choose-files").focus());
      return make(
        "li",
        {},
        button([make("strong", {}, book.title), about], open),
        most === Infinity && button("Delete", forget, { "aria-label": `Delete ${book.title}` }),
      );
    }),
  );
}

let pictures, chosen;

export function choosePicture(description, use) {
  chosen = use;
  if (!pictures) {
    const elements = description.pictures.map((picture) => {
      const element = tile([], picture.name, "", () => (byId("pictures").close(), chosen(picture.name)), picture.names);
      element.firstChild.append(make("span", { className: "sign", "aria-hidden": true }, picture.sign));
      return element;
    });
    byId("pictures").append((pictures = searched([shelf("Our pictures", elements, "signs")], "Search the pictures")));
  }
  byId("pictures").showModal();
  pictures.clear();
}
