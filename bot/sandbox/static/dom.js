export const byId = (id) => document.getElementById(id);

// Strings among the children become text nodes, so nothing that anyone types is ever read as HTML.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}
