// Describes elements, and brings the document into line with a description. Elements that stay are kept, and
// with them their focus and their running animations. Strings only ever become text nodes.

/**
 * @typedef {object} Special
 * @property {string | number} [key] Tells siblings of one tag apart when they come, go or move.
 * @property {Record<string, unknown>} [is] Classes, each set if its value is truthy.
 * @property {Record<string, string | number>} [vars] Custom properties, without their dashes.
 * @property {(event: MouseEvent) => void} [onclick]
 *
 * @typedef {Special & Record<string, unknown>} Props The rest are attributes. Null and false leave one out.
 * @typedef {{tag: string, props: Props, children: Shape[], text?: string, make?: () => Element}} Shape
 * @typedef {Shape | string | number | false | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 */

const SVG_TAGS = new Set(["svg", "path", "circle"]);
const SPECIAL = new Set(["key", "is", "vars", "onclick"]);

/** @type {WeakMap<Node, {name: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * @param {string} tag With its classes: "div.seat".
 * @param {Props} props
 * @param {Children} children
 * @returns {Shape}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: shapesOf(children) };
}

/**
 * An element that is made elsewhere, and made again only when its key changes.
 * @param {string} key
 * @param {() => Element} make
 * @returns {Shape}
 */
export function ready(key, make) {
  return { tag: "#ready", props: { key }, children: [], make };
}

/**
 * @param {Element} parent
 * @param {Children} children
 */
export function draw(parent, ...children) {
  reconcile(parent, shapesOf(children));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ (Array.from(within.querySelectorAll(selector)));
}

/**
 * @param {Children} children
 * @returns {Shape[]}
 */
function shapesOf(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return shapesOf(child);
    if (child === null || child === undefined || child === false || child === "") return [];
    return typeof child === "object" ? child : { tag: "#text", props: {}, children: [], text: String(child) };
  });
}

/**
 * @param {Element} parent
 * @param {Shape[]} shapes
 */
function reconcile(parent, shapes) {
  const names = namesOf(shapes);
  /** @type {Map<string, Node>} */
  const kept = new Map();
  for (const node of Array.from(parent.childNodes)) {
    const name = drawn.get(node)?.name;
    if (name && names.includes(name)) kept.set(name, node);
    else node.remove();
  }
  let place = parent.firstChild;
  shapes.forEach((shape, index) => {
    const name = String(names[index]);
    const node = kept.get(name) ?? create(shape);
    update(node, shape);
    drawn.set(node, { name, props: shape.props });
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  });
}

/** @param {Shape[]} shapes */
function namesOf(shapes) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return shapes.map(({ tag, props }) => {
    const kind = `${tag} ${props.key ?? ""}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind} ${counts.get(kind)}`;
  });
}

/**
 * @param {Shape} shape
 * @returns {Node}
 */
function create({ tag, text, make }) {
  if (make) return make();
  if (text !== undefined) return document.createTextNode(text);
  const [name = "div", ...classes] = tag.split(".");
  const element = SVG_TAGS.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {Node} node
 * @param {Shape} shape
 */
function update(node, { props, children, text, make }) {
  if (make) return;
  if (text !== undefined) {
    if (node.nodeValue !== text) node.nodeValue = text;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const old = drawn.get(node)?.props ?? {};
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (SPECIAL.has(name) || value === old[name]) continue;
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const name of Object.keys({ ...old.is, ...props.is })) {
    element.classList.toggle(name, Boolean(props.is?.[name]));
  }
  for (const [name, value] of Object.entries(props.vars ?? {})) {
    if (value !== old.vars?.[name]) element.style.setProperty(`--${name}`, String(value));
  }
  element.onclick = props.onclick ?? null;
  reconcile(element, children);
}
