// Just above the hand: what the reader is asked or whom the table waits for, and the tools.

import { h } from "../dom.js";
import { moveOf } from "../moves.js";
import { question } from "../narrator.js";
import { asks } from "../pictures.js";
import { cardOf, word } from "../words.js";
import { lastTrick, phrases, values } from "./aids.js";
import { captioned, chip, icon, tool, withSuits } from "./pieces.js";

/**
 * @import {Page} from "../page.js"
 * @import {Hand, OpenMove, View} from "../protocol.js"
 */

/**
 * @param {View} view
 * @param {Page} page
 */
export function ask(view, page) {
  const { hand, deal } = view;
  if (view.final || !deal) return null;
  if (!hand || !asks(view)) return waiting(view, page);
  const buttons = hand.moves.filter((open) => !cardOf(open.move));
  // As on the chat's keyboard, so that someone who uses both does not tap the wrong one.
  buttons.sort((a, b) => Number(declines(a)) - Number(declines(b)));
  const plain = hand.moves.filter(
    ({ move }) => cardOf(move) === move && moveOf(hand.moves, move)?.move !== move,
  );
  const aside = page.moves.selected && word("tap-again");
  return [
    h("p.question", { is: { outweighed: aside || plain.length } }, question(view), subject(view, hand)),
    buttons.length > 0 &&
      h(
        "div.answers",
        {},
        buttons.map((open) => answer(open, page)),
      ),
    plain.length > 0 &&
      h(
        "div.answers.minor",
        {},
        plain.map((open) => withoutBella(open, page)),
      ),
    aside && plain.length === 0 && h("p.aside", {}, aside),
  ];
}

/** @param {OpenMove} open */
const declines = ({ move }) => ["pass", "keep", "withhold"].includes(move);

/**
 * @param {View} view
 * @param {Page} page
 */
function waiting({ hand, me, status }, { moves }) {
  if (moves.selected) return h("p.status", {}, word("tap-again"));
  if (hand?.chosen) {
    return [
      h("p.status", {}, chip(hand.chosen), " ", word("chosen")),
      h("p.aside.idle", {}, word("unchoose")),
    ];
  }
  const idle = me === null ? word("watching") : hand?.may_choose && word("may-choose");
  return [status && h("p.status", {}, withSuits(status)), idle && h("p.aside.idle", {}, idle)];
}

/**
 * The cards that a question is about.
 * @param {View} view
 * @param {Hand} hand
 */
function subject({ deal }, { moves, runs }) {
  if (deal && moves.some(({ move }) => move === "swap")) {
    return h("span.chips", {}, chip(`7${deal.trump}`), icon("right"), chip(deal.turned));
  }
  return runs.map(({ label }) => h("span.run", {}, withSuits(label)));
}

/**
 * @param {OpenMove} open
 * @param {Page} page
 */
function control(open, { moves }) {
  return {
    key: `${open.step} ${open.move}`,
    "data-move": open.move,
    onclick: (/** @type {MouseEvent} */ event) => moves.tapMove(open, event),
  };
}

/**
 * @param {OpenMove} open
 * @param {Page} page
 */
function answer(open, page) {
  const hinted = page.moves.hinted === open.move;
  return h(
    "button.answer",
    { ...control(open, page), is: { declines: declines(open), hinted, bare: !/\p{L}/u.test(open.label) } },
    withSuits(open.label),
    hinted && h("span.badge", {}, icon("hint")),
  );
}

/**
 * @param {OpenMove} open
 * @param {Page} page
 */
function withoutBella(open, page) {
  const is = { hinted: page.moves.hinted === open.move };
  return h("button.answer.declines", { ...control(open, page), is }, chip(open.move), word("no-bella"));
}

/**
 * @param {View} view
 * @param {Page} page
 */
export function tools(view, { dialogs, moves }) {
  const { deal, hand } = view;
  const last = deal?.last_trick;
  const recall = tool(
    "last-trick",
    "trick",
    word("last-trick"),
    () => dialogs.open(lastTrick),
    Boolean(last),
  );
  const worth = tool("values", "values", word("values"), () => dialogs.open(values));
  const hint = tool("hint", "hint", word("hint"), () => moves.hint(), asks(view));
  const say = tool("say", "say", word("say"), () => dialogs.open(phrases));
  return [
    deal && [captioned(recall, word("trick")), captioned(worth, word("values-short"))],
    hand?.hints && captioned(hint, word("hint")),
    view.phrases.length > 0 && captioned(say, word("say-short")),
  ];
}
