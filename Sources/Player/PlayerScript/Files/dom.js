/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children A string is text, never markup.
 */
export function create(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function createSVG(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * A part that the program always writes.
 * @template {Element} [Part=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  return /** @type {Part} */ (parent.querySelector(selector));
}

/**
 * @param {Record<string, string>} attributes
 * @param {(event: MouseEvent) => void} action
 * @param {(Node | string)[]} children
 */
export function createButton(attributes, action, ...children) {
  const button = create("button", { type: "button", ...attributes }, ...children);
  button.addEventListener("click", action);
  return button;
}

/**
 * Whether a key is meant for the browser or a screen reader.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
}

export function prefersRest() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
