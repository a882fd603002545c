// Tells a screen reader what happens, through a polite live region.

import { byId } from "./dom.js";
import { asks, playsIn, questionIn, sameDeal, tricksIn, whoTakes } from "./pictures.js";
import { cardName, suitName, word } from "./words.js";

/**
 * @import {Picture} from "./pictures.js"
 * @import {Deal, Sheet, View} from "./protocol.js"
 */

const LINES_KEPT = 20;

export class Narrator {
  constructor() {
    this.log = byId("spoken");
  }

  /** @param {string} text */
  say(text) {
    const line = document.createElement("p");
    line.textContent = text;
    this.log.append(line);
    if (this.log.childElementCount > LINES_KEPT) this.log.firstElementChild?.remove();
  }

  /**
   * @param {Picture | undefined} from
   * @param {Picture} to
   */
  follow(from, to) {
    const { view } = to;
    const lines = view.deal ? dealNews(sameDeal(from?.view, view) ? from : undefined, to, view.deal) : [];
    for (const [index, { name, said }] of view.seats.entries()) {
      if (from && said && said.at !== from.view.seats[index]?.said?.at) lines.push(`${name}: ${said.text}`);
    }
    const prompted = from?.view.prompts.map((prompt) => prompt.text) ?? [];
    lines.push(...view.prompts.map((prompt) => prompt.text).filter((text) => !prompted.includes(text)));
    if (view.final && !from?.view.final) lines.push(...view.final.lines);
    if (isNewQuestion(from?.view, view)) lines.push(question(view));
    for (const line of lines) this.say(line);
  }

  /**
   * @param {Sheet} sheet
   * @param {View} view
   */
  tellSheet({ heading, rows }, { sides }) {
    const results = rows.slice(-2).map(({ label, values }) => {
      return `${label}: ${sides.map((side, index) => `${side.label} ${values[index]}`).join(", ")}`;
    });
    this.say([heading, ...results].join(". "));
  }
}

/**
 * @param {View | undefined} from
 * @param {View} to
 */
export function isNewQuestion(from, to) {
  return asks(to) && questionIn(from) !== questionIn(to);
}

/**
 * What the reader is asked, in a few words.
 * @param {View} view
 */
export function question({ deal, hand }) {
  const moves = hand?.moves.map(({ move }) => move) ?? [];
  if (moves.includes("swap")) return word("ask-seven");
  if (moves.includes("declare")) return word("ask-runs");
  if (deal?.phase !== "bidding") return word("your-turn");
  return moves.includes("pass") ? word("your-bid") : word("must-bid");
}

/**
 * @param {Picture | undefined} from Of the same deal.
 * @param {Picture} to
 * @param {Deal} deal
 */
function dealNews(from, to, deal) {
  const before = from?.view.deal;
  const nameAt = (/** @type {number} */ seat) => to.view.seats[seat]?.name ?? "";
  const lines = [];
  if (!before) lines.push(word("spoken-deal", { number: deal.number, card: cardName(deal.turned) }));
  for (const [seat, bid] of deal.bids.entries()) {
    if (bid && bid !== before?.bids[seat]) lines.push(`${nameAt(seat)}: ${bid}`);
  }
  if (deal.trump && deal.declarer !== null && !before?.trump) {
    lines.push(word("spoken-trumps", { suit: suitName(deal.trump), name: nameAt(deal.declarer) }));
  }
  for (const [seat, melds] of deal.melds.entries()) {
    lines.push(...melds.slice(before?.melds[seat]?.length ?? 0).map((meld) => `${nameAt(seat)}: ${meld}`));
  }
  for (const run of deal.runs.slice(before?.runs.length ?? 0)) {
    lines.push(`${nameAt(run.seat)}: ${run.cards.map(cardName).join(", ")}`);
  }
  const told = from ? playsIn(from).map((play) => play.card) : [];
  const skipped = before && !from?.finished && tricksIn(deal) > tricksIn(before) ? deal.last_trick : null;
  const closed = to.finished && !from?.finished ? to.finished : skipped;
  const tell = (/** @type {Deal["trick"]} */ plays) =>
    plays
      .filter(({ card }) => !told.includes(card))
      .map(({ seat, card }) => `${nameAt(seat)}: ${cardName(card)}`);
  if (closed) lines.push(...tell(closed.plays), whoTakes(to.view, closed.winner));
  return to.finished ? lines : [...lines, ...tell(deal.trick)];
}
