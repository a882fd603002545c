// The pack, as SVG. A card is 100 by 140, and its index keeps to the left third, which is all that a fan shows.

import { COURTS } from "./card-courts.js";
import { ACE_FLOURISH, BACK } from "./card-ornaments.js";
import { INDICES, SUITS } from "./card-shapes.js";

/** @import {Layer} from "./card-shapes.js" */

const CARD_BOX = "0 0 100 140";
const UPSIDE_DOWN = "rotate(180 50 70)";
const PAPER =
  "M8,.5H92A7.5,7.5 0 0 1 99.5,8V132A7.5,7.5 0 0 1 92,139.5H8A7.5,7.5 0 0 1 .5,132V8A7.5,7.5 0 0 1 8,.5Z";
// It steps around both indices.
const COURT_FRAME =
  "M37,5H91Q95,5 95,9V74Q95,78 91,78H67V131Q67,135 63,135H9Q5,135 5,131V66Q5,62 9,62H33V9Q33,5 37,5Z";
const PIP_FRAME = "M37,13H63Q67,13 67,17V123Q67,127 63,127H37Q33,127 33,123V17Q33,13 37,13Z";
const COURT_SASH = "M33,59.6 67,75.6V80.4L33,64.4Z";

/**
 * The centres of the pips, as `x,y`. Those below the middle are drawn upside down.
 * @type {Record<string, string>}
 */
const PIPS = {
  7: "42.2,30 57.8,30 50,50 42.2,70 57.8,70 42.2,110 57.8,110",
  8: "42.2,30 57.8,30 50,50 42.2,70 57.8,70 50,90 42.2,110 57.8,110",
  9: "42.2,26 57.8,26 42.2,55.4 57.8,55.4 50,70 42.2,84.6 57.8,84.6 42.2,114 57.8,114",
  T: "42.2,26 57.8,26 50,40.7 42.2,55.4 57.8,55.4 42.2,84.6 57.8,84.6 50,99.3 42.2,114 57.8,114",
};

/** @type {Map<string, SVGSVGElement>} */
const originals = new Map();

/**
 * @param {string} card Such as "TH".
 * @param {string} language
 */
export function cardFace(card, language) {
  const [rank, suit] = card;
  const script = language === "ru" || language === "uk" ? "cyrillic" : "latin";
  return copyOf(`${card} ${script}`, () => {
    const index = [
      path("index", INDICES[script][rank], "translate(17 8.5)"),
      path("pip", SUITS[suit], "translate(17 48.5) scale(1.1)"),
    ];
    const parts = [path("paper", PAPER), ...centre(rank, suit), ...bothWays(index)];
    return picture(`pack-card pack-suit-${suit} pack-rank-${rank}`, CARD_BOX, parts);
  });
}

export function cardBack() {
  return copyOf("back", () =>
    picture("pack-card", CARD_BOX, [path("paper", PAPER), group("translate(50 70)", paint(BACK))]),
  );
}

/** @param {string} suit */
export function suitSign(suit) {
  return picture(`pack-sign pack-suit-${suit}`, "-12 -12 24 24", [path("pip", SUITS[suit])]);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (rank === "A") return ace(suit);
  return rank in COURTS ? court(rank) : pips(rank, suit);
}

/** @param {string} suit */
function ace(suit) {
  return [
    ...bothWays([group("translate(50 70)", paint(ACE_FLOURISH))]),
    path("pip", SUITS[suit], "translate(50 70) scale(1.95)"),
    path("inlay", SUITS[suit], "translate(50 70) scale(1.35)"),
  ];
}

/** @param {string} rank */
function court(rank) {
  return [
    path("backdrop", COURT_FRAME),
    ...bothWays([group("translate(64 0)", paint(COURTS[rank]))]),
    path("gold", COURT_SASH),
    path("frame", COURT_FRAME),
  ];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  const signs = PIPS[rank].split(" ").map((point) => {
    const isBelow = Number(point.split(",")[1]) > 70;
    return path("pip", SUITS[suit], `translate(${point}) scale(${isBelow ? -0.64 : 0.64})`);
  });
  return [path("backdrop", PIP_FRAME), path("frame", PIP_FRAME), ...signs];
}

/**
 * @param {string} name
 * @param {() => SVGSVGElement} draw
 */
function copyOf(name, draw) {
  const original = originals.get(name) ?? draw();
  originals.set(name, original);
  return /** @type {SVGSVGElement} */ (original.cloneNode(true));
}

/** @param {Node[]} parts */
function bothWays(parts) {
  const copies = parts.map((part) => part.cloneNode(true));
  return [...parts, group(UPSIDE_DOWN, copies)];
}

/** @param {Layer[]} layers */
function paint(layers) {
  return layers.map(([kind, data]) => path(kind, data));
}

/**
 * @param {string} classes
 * @param {string} viewBox
 * @param {Node[]} parts
 */
function picture(classes, viewBox, parts) {
  return element("svg", { class: classes, viewBox, "aria-hidden": "true" }, parts);
}

/**
 * @param {string} transform
 * @param {Node[]} parts
 */
function group(transform, parts) {
  return element("g", { transform }, parts);
}

/**
 * @param {string} kind
 * @param {string} data
 * @param {string} [transform]
 */
function path(kind, data, transform) {
  return element("path", { class: `pack-${kind}`, d: data, ...(transform && { transform }) }, []);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
function element(tag, attributes, children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
