// What a tap on a card or a bid does, and how the table looks until the server has answered it.

import { shake } from "./motion.js";
import { playsIn, questionIn, sameDeal } from "./pictures.js";
import { cardName, cardOf, word } from "./words.js";

/**
 * @import {Page} from "./page.js"
 * @import {Picture} from "./pictures.js"
 * @import {OpenMove, View} from "./protocol.js"
 */

const DOUBLE_TAP = { within: 350, pixels: 12 };

/**
 * The move that the card itself stands for. Bella comes first, so that nobody loses it by accident.
 * @param {OpenMove[]} moves
 * @param {string} card
 */
export function moveOf(moves, card) {
  return moves.find(({ move }) => move === `${card} bella`) ?? moves.find(({ move }) => move === card);
}

export class Moves {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {{question: string, card: string | null, answered: boolean} | null} */
    this.made = null;
    /** @type {string | null} The card that has had the first of two taps. */
    this.selected = null;
    /** @type {string | null} */
    this.hinted = null;
    this.lastTap = { at: -DOUBLE_TAP.within, x: 0, y: 0, moved: false };
  }

  /**
   * The picture as it will be if the server accepts the move that was made.
   * @param {Picture} picture
   * @returns {Picture}
   */
  foresee(picture) {
    const { view } = picture;
    const { deal, hand, me } = view;
    if (this.made?.question !== questionIn(view) || !deal || !hand || me === null) return picture;
    const { card } = this.made;
    const cards = hand.cards.filter((held) => held !== card);
    const trick = card ? [...playsIn(picture), { seat: me, card }] : deal.trick;
    const after = { deal: { ...deal, trick, turn: null }, hand: { ...hand, cards, moves: [], runs: [] } };
    return { view: { ...view, ...after, clock: null, status: "" }, finished: null };
  }

  /**
   * @param {View | undefined} from
   * @param {View} to
   */
  follow(from, to) {
    if (questionIn(from) !== questionIn(to)) this.hinted = null;
    if (!sameDeal(from, to) || !to.hand?.cards.includes(this.selected ?? "")) this.selected = null;
    const chosen = sameDeal(from, to) && from?.hand?.chosen;
    if (chosen && to.hand?.moves.length && to.hand.cards.includes(chosen) && !moveOf(to.hand.moves, chosen)) {
      this.page.notices.toast(word("chosen-illegal", { card: cardName(chosen) }));
    }
  }

  /**
   * @param {OpenMove} open
   * @param {MouseEvent} event
   */
  tapMove(open, event) {
    const stands = questionIn(this.page.drawn?.view) === questionIn(this.page.director.latest);
    if (!this.isStray(event, true) && stands) this.make(open);
  }

  /**
   * Goes by the latest view, which the picture may be a moment behind.
   * @param {string} card
   * @param {MouseEvent} event
   */
  tapCard(card, event) {
    const { latest } = this.page.director;
    const offered = /** @type {Element} */ (event.currentTarget).hasAttribute("data-move");
    if (this.isStray(event, offered) || !latest) return;
    const { deal, hand, settings } = this.foresee({ view: latest, finished: null }).view;
    if (!deal || !hand?.cards.includes(card) || !sameDeal(this.page.picture?.view, latest)) return;
    const open = moveOf(hand.moves, card);
    const takesBack = hand.chosen === card;
    const needsAnother =
      settings.tap_twice && this.selected !== card && !takesBack && (open || hand.may_choose);
    this.selected = needsAnother ? card : null;
    if (needsAnother) {
      this.page.haptic("tap");
      this.page.redraw();
    } else if (open) {
      this.make(open);
    } else if (hand.may_choose) {
      this.page.haptic("tap");
      this.page.ask({ type: "choose", deal: deal.number, step: hand.step, card: takesBack ? null : card });
    } else {
      // The server knows the rules, and has the words for why not.
      const asking = this.page.ask({ type: "move", deal: deal.number, step: hand.step, move: card });
      asking.then((done) => done.refusal && shake(card));
    }
  }

  async hint() {
    const asked = questionIn(this.page.director.latest);
    const done = await this.page.ask({ type: "hint" });
    if (asked === questionIn(this.page.director.latest)) this.hinted = done.move ?? null;
    this.page.redraw();
  }

  /** @param {OpenMove} open */
  async make({ move, step }) {
    const view = this.page.director.latest;
    const question = questionIn(view);
    if (!view?.deal || !question) return;
    const made = { question, card: cardOf(move), answered: false };
    this.page.director.catchUp();
    this.made = made;
    this.lastTap.moved = true;
    this.selected = null;
    this.page.haptic("tap");
    this.page.notices.dismiss();
    this.page.redraw();
    const done = await this.page.ask({ type: "move", deal: view.deal.number, step, move });
    made.answered = true;
    if (this.made === made && (done.refusal || done.again)) {
      this.made = null;
      this.page.redraw();
    }
  }

  /**
   * The second half of a double tap lands on whatever has slid under the finger, and must do nothing.
   * @param {MouseEvent} event
   * @param {boolean} offered
   */
  isStray({ detail, timeStamp, clientX: x, clientY: y }, offered) {
    const last = this.lastTap;
    const near = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    const repeats = detail > 0 && near && timeStamp - last.at < DOUBLE_TAP.within;
    if (last.moved && repeats && (detail > 1 || !offered)) return true;
    this.lastTap = { at: timeStamp, x, y, moved: false };
    return !offered && this.made?.answered === false;
  }
}
