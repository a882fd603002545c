// The page's own words, which the server puts into the document from bot/locales/*/page.ftl.

import { byId } from "./dom.js";

export const RANKS = "789TJQKA";
const SUITS = "SHDC";

/** @type {Record<string, Record<string, string>>} */
const messages = JSON.parse(byId("words").textContent ?? "{}");

export let language = "ru";

/** @param {string} chosen */
export function speak(chosen) {
  language = chosen in messages ? chosen : "en";
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
}

/**
 * A name is isolated, so that one written from right to left cannot turn the sentence around.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  const message = messages[language]?.[key] ?? key;
  return message.replace(/\{(\w+)\}/g, (_, gap) =>
    gap === "name" ? `\u2068${values[gap]}\u2069` : String(values[gap]),
  );
}

/** @param {string} card */
export const suitOf = (card) => card.charAt(1);

/** @param {string} move */
export const cardOf = (move) => /^[789TJQKA][SHDC]/.exec(move)?.[0] ?? null;

/** @param {string} rank */
export const rankIndex = (rank) => pick(word("ranks"), RANKS, rank);

/** @param {string} suit */
export const suitName = (suit) => pick(word("suits"), SUITS, suit);

/** @param {string} card */
export function cardName(card) {
  const rank = pick(word("rank-names"), RANKS, card.charAt(0));
  return word("card", { rank, suit: pick(word("suits-of"), SUITS, suitOf(card)) });
}

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/**
 * @param {string} list
 * @param {string} letters
 * @param {string} letter
 */
function pick(list, letters, letter) {
  return list.split(" ")[letters.indexOf(letter)] ?? letter;
}
