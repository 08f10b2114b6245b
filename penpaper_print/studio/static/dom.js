// Elements are built from nodes and text, never from markup, so a user's words stay words.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "list" || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

// A file's name keeps its small letter.
export const sentence = (text) => (/^[^:;]*?\.\w{2,4}:/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)) + (/[.?!]$/.test(text) ? "" : ".");
export const folded = (text) => text.normalize("NFD").toLowerCase().replace(/[\s_\-'’\u0300-\u036f]/g, "");
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function kindPicture(id) {
  const sign = { "text/text": "Aa", "group/group": "1 2", "": "?" }[id];
  return sign ? make("i", { "aria-hidden": true }, sign) : make("img", { loading: "lazy", src: `kinds/${id}.svg`, alt: "" });
}

// A button that takes no second click of a double one: by then another button may be under the pointer.
export function button(text, action, properties = {}) {
  return make("button", { type: "button", onclick: (event) => event.detail < 2 && action(), ...properties }, text);
}

export function filePicker(use, properties = {}) {
  const picker = make("input", { type: "file", hidden: true, ...properties });
  picker.onchange = () => {
    const files = [...picker.files];
    if (files.length) use(files);
    picker.value = "";
  };
  return picker;
}

// The buttons of a container are one stop for Tab, and the arrow keys move among them.
export function roving(container, selector) {
  const items = () => [...container.querySelectorAll(selector)].filter((one) => !one.hidden);
  const settle = (chosen = items()[0]) => container.querySelectorAll(selector).forEach((one) => (one.tabIndex = one === chosen ? 0 : -1));
  container.addEventListener("keydown", (event) => {
    const all = items();
    const at = all.indexOf(document.activeElement);
    const across = all.filter((one) => one.offsetTop === all[0].offsetTop).length;
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, ArrowDown: at + across, ArrowUp: at - across, Home: 0, End: all.length }[event.key];
    if (to === undefined || at < 0) return;
    event.preventDefault();
    const next = all[Math.max(0, Math.min(to, all.length - 1))];
    settle(next);
    next.focus();
  });
  settle();
  return settle;
}
