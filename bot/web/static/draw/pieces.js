// The small things that every part of the screen is made of.

import { cardBack, cardFace, suitSign } from "../cards.js";
import { h, ready } from "../dom.js";
import { cardName, language, rankIndex, suitName, suitOf, word } from "../words.js";

/**
 * @import {Child, Children, Props, Shape} from "../dom.js"
 * @import {Page} from "../page.js"
 * @import {Action, View} from "../protocol.js"
 */

const SUIT_SIGNS = new Map([..."♠♥♦♣"].map((sign, index) => [sign, "SHDC".charAt(index)]));

// Strokes on a square of 24.
const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  first: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  last: "M5 6l6 6-6 6M12 6l6 6-6 6",
  say: "M6 5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V8a3 3 0 013-3zM8 11h.01M12 11h.01M16 11h.01",
  hint: "M9.5 16.5c0-2.5-3.5-3.5-3.5-7.5a6 6 0 0112 0c0 4-3.5 5-3.5 7.5zM10 20.5h4",
  trick: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M10 8.5h4.5v7H10z",
  values: "M8 3h8a2 2 0 012 2v14a2 2 0 01-2 2H8a2 2 0 01-2-2V5a2 2 0 012-2zM12 8l2.8 4-2.8 4-2.8-4z",
  robot: "M7 8h10a3 3 0 013 3v5a3 3 0 01-3 3H7a3 3 0 01-3-3v-5a3 3 0 013-3zM12 8V4M9 12.5v2M15 12.5v2",
  person: "M12 4.5a3.5 3.5 0 110 7 3.5 3.5 0 010-7zM5.5 19.5a6.5 5 0 0113 0",
  tick: "M5 13l5 5 9-11",
  clock: "M12 4a8 8 0 110 16 8 8 0 010-16zM12 8v4l3 2",
  lens: "M10.5 4a6.5 6.5 0 110 13 6.5 6.5 0 010-13zM15.5 15.5L20 20",
  settings:
    "M4 8h9M19 8h1M4 16h1M11 16h9M16 5.5a2.5 2.5 0 110 5 2.5 2.5 0 010-5zM8 13.5a2.5 2.5 0 110 5 2.5 2.5 0 010-5z",
  sheet: "M7 3h10a2 2 0 012 2v14a2 2 0 01-2 2H7a2 2 0 01-2-2V5a2 2 0 012-2zM9 8h6M9 12h6M9 16h3",
  cup: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
}

/**
 * A button that shows only an icon.
 * @param {string} name What it does, for tests and styles.
 * @param {Icon} sign
 * @param {string} label
 * @param {() => void} onclick
 * @param {boolean} enabled One that is not can still hold the focus.
 */
export function tool(name, sign, label, onclick, enabled = true) {
  const props = { key: name, "data-do": name, "aria-label": label, title: label };
  return h(
    "button.tool",
    enabled ? { ...props, onclick } : { ...props, "aria-disabled": "true" },
    icon(sign),
  );
}

/**
 * @param {Shape} button
 * @param {string} caption A word under its icon.
 */
export function captioned(button, caption) {
  return { ...button, children: [...button.children, h("span.caption", {}, caption)] };
}

/** Three cards face down, for a table with no deal. */
export const emblem = (waiting = false) =>
  h(
    "div.emblem",
    { is: { waiting } },
    [-1, 0, 1].map((place) => back({ vars: { place } })),
  );

/**
 * @param {Action} action
 * @param {Page} page
 */
export function actionButton(action, page) {
  const props = { key: action.act, "data-act": action.act, is: { [action.style ?? "plain"]: true } };
  return h("button.button", { ...props, onclick: () => page.act(action) }, action.label);
}

/**
 * @param {string} card
 * @param {Props} props
 * @param {Children} extras
 */
export function face(card, props = {}, ...extras) {
  const art = ready(`${card} ${language}`, () => cardFace(card, language));
  return h("span.card", { key: card, ...pictured(card), ...props }, art, extras);
}

/** @param {Props} props */
export const back = (props = {}) => h("span.card.back", props, ready("back", cardBack));

/**
 * A card as its index alone, where a whole one would be too small to read.
 * @param {string} card
 * @param {Props} props
 */
export function chip(card, props = {}) {
  const suit = ready(card, () => suitSign(suitOf(card)));
  return h("span.chip", { key: card, ...pictured(card), ...props }, rankIndex(card.charAt(0)), suit);
}

/** @param {string} card */
const pictured = (card) => ({ "data-face": card, role: "img", "aria-label": cardName(card) });

/** @param {string} letter */
export function suit(letter) {
  const sign = ready(letter, () => suitSign(letter));
  return h("span.suit", { role: "img", "aria-label": suitName(letter) }, sign);
}

/**
 * The server's text, with its suits drawn as the pack draws them.
 * @param {string} text
 * @returns {Child}
 */
export function withSuits(text) {
  return text.split(/((?:10|[7-9\p{Lu}])?[♠♥♦♣])[\uFE0E\uFE0F]?/u).map((part) => {
    const letter = SUIT_SIGNS.get(part.slice(-1));
    return letter ? h("span.named-card", {}, part.slice(0, -1), suit(letter)) : part;
  });
}

/** @param {string} text Of several lines. */
export const paragraphs = (text) => text.split("\n").map((line) => line && h("p", {}, withSuits(line)));

/**
 * A side's shape and colour, as in the chat's texts.
 * @param {number} side
 */
export const mark = (side) => h("span.mark", { "data-side": side });

/**
 * @param {View} view
 * @param {number | null} seat
 */
export const nameAt = (view, seat) => view.seats[seat ?? -1]?.name ?? "";

/**
 * As the table labels a seat.
 * @param {View} view
 * @param {number} seat
 */
export const calledAt = (view, seat) => (seat === view.me ? word("you") : nameAt(view, seat));

/**
 * The reader sits at the bottom, and play goes clockwise.
 * @param {View} view
 * @param {number} seat
 */
export function placeOf({ seats, me }, seat) {
  const places = [["top"], ["left", "right"], ["left", "top", "right"]][seats.length - 2] ?? [];
  return places[((seat - (me ?? 0) + seats.length) % seats.length) - 1] ?? "bottom";
}

/** @param {number} milliseconds */
export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
