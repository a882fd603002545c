// The reader's fan. A card's button is only the strip that its neighbour leaves in sight, so that its centre
// is never covered; the face sticks out of it.

import { h } from "../dom.js";
import { moveOf } from "../moves.js";
import { cardName, cardOf, word } from "../words.js";
import { back, face, icon } from "./pieces.js";

/**
 * @import {Page} from "../page.js"
 * @import {Picture} from "../pictures.js"
 * @import {Hand, View} from "../protocol.js"
 */

/**
 * @param {Picture} picture
 * @param {Page} page
 */
export function hand({ view }, page) {
  const own = view.hand;
  const count = own?.cards.length ?? view.deal?.held[view.me ?? 0] ?? 0;
  const vars = { count, gaps: Math.max(1, count - 1) };
  if (own) {
    const cards = own.cards.map((card, index) => heldCard(card, index, view, own, page));
    return h("div.hand", { role: "group", "aria-label": word("hand"), vars }, cards);
  }
  const backs = Array.from({ length: count }, (_, index) => h("span.slot", { vars: { index } }, back()));
  return h("div.hand.hidden", { "aria-hidden": "true", vars }, backs);
}

/**
 * @param {string} card
 * @param {number} index
 * @param {View} view
 * @param {Hand} own
 * @param {Page} page
 */
function heldCard(card, index, { deal }, own, { moves, replay }) {
  const open = moveOf(own.moves, card);
  const bella = open !== undefined && open.move !== card;
  const swapped = own.moves.some(({ move }) => move === "swap") && card === `7${deal?.trump}`;
  const inRun = own.moves.length > 0 && own.runs.some((run) => run.cards.includes(card));
  const is = {
    raised: open !== undefined || swapped || inRun,
    dimmed: !open && own.moves.some(({ move }) => cardOf(move)),
    chosen: own.chosen === card,
    selected: moves.selected === card,
    hinted: cardOf(moves.hinted ?? "") === card,
    better: cardOf(replay.lesson?.better ?? "") === card,
  };
  const remarks = [
    bella && word("bella"),
    is.dimmed && word("unplayable"),
    is.hinted && word("hint"),
    is.better && word("better"),
  ];
  const ribbon = is.better ? word("better") : bella && word("bella");
  const badge = is.chosen ? icon("clock") : is.hinted && icon("hint");
  return h(
    "button.slot",
    {
      key: card,
      "data-card": card,
      "data-move": open?.move,
      "aria-label": [cardName(card), ...remarks].filter(Boolean).join(", "),
      "aria-pressed": (is.chosen || is.selected) && "true",
      disabled: replay.isOpen,
      is,
      vars: { index },
      onclick: (event) => moves.tapCard(card, event),
    },
    face(
      card,
      { "aria-hidden": "true" },
      ribbon && h("span.ribbon", {}, ribbon),
      badge && h("span.badge", {}, badge),
    ),
  );
}
