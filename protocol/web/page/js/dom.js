// Builds elements. Children that are strings become text, so nothing from a file is ever markup.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? '' : value);
  }
  return show(element, children);
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** Replaces an element's children. Lists may nest, and whatever is null or false is left out. */
export function show(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

/** Sets text only if it differs, so that a screen reader does not repeat it. */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Returns a function that calls `render` only if one of the values that `inputs` lists has changed. */
export function whenChanged(inputs, render) {
  let last = null;
  return () => {
    const now = inputs();
    if (last?.every((value, i) => value === now[i])) return;
    last = now;
    render();
  };
}
