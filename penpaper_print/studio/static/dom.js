// Elements are built from nodes and text, never from markup, so a user's words stay words.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "list") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const folded = (text) => text.toLowerCase().replace(/[\s_-]/g, "");
export const kindPicture = (path) => make("img", { loading: "lazy", src: `/api/kinds/${path}.svg`, alt: "" });
