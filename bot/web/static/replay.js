// Walks through a finished match, and keeps its review.

import { tricksIn } from "./pictures.js";

/**
 * @import {Page} from "./page.js"
 * @import {Picture} from "./pictures.js"
 * @import {Lesson, Replay, Review, View} from "./protocol.js"
 */

const REVIEW_POLL = 4000;

export class Replayer {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {Replay | null} */
    this.deal = null;
    this.step = 0;
    /** @type {Review | null} */
    this.review = null;
    this.timer = 0;
    // A lesson is folded at first, since whole it hides the trick that it is about.
    this.unfolded = { summary: true, lesson: false };
    // Counts the journeys, so that a late answer cannot undo a later one.
    this.journey = 0;
  }

  get isOpen() {
    return this.deal !== null;
  }

  async open() {
    await this.goTo(1, 0);
    if (this.isOpen) this.fetchReview();
  }

  close() {
    this.journey++;
    this.deal = null;
    this.review = null;
    clearTimeout(this.timer);
    this.page.redraw();
  }

  async fetchReview() {
    const { review, again } = await this.page.link.request({ type: "review" });
    if (!this.isOpen) return;
    this.review = review ?? this.review;
    clearTimeout(this.timer);
    if (again || review?.waiting) this.timer = window.setTimeout(() => this.fetchReview(), REVIEW_POLL);
    this.page.redraw();
  }

  /**
   * @param {number} number
   * @param {number} step Infinity is the deal's end.
   */
  async goTo(number, step) {
    const journey = ++this.journey;
    const deal =
      this.deal?.number === number
        ? this.deal
        : (await this.page.ask({ type: "replay", deal: number })).replay;
    if (!deal || journey !== this.journey) return;
    this.deal = deal;
    this.step = Math.min(step, deal.steps.length - 1);
    this.page.narrator.say(this.remark ?? deal.steps[this.step]?.text ?? "");
    this.page.redraw();
  }

  /** @param {number} by 1 or -1, as in the next two. */
  byMove(by) {
    if (this.deal?.steps[this.step + by]) this.goTo(this.deal.number, this.step + by);
    else this.byDeal(by, by > 0 ? 0 : Infinity);
  }

  /**
   * It stops at the lessons too, so that none is passed unseen.
   * @param {number} by
   */
  byTrick(by) {
    if (!this.deal) return;
    const { number, stops, steps } = this.deal;
    const taught = this.lessons.filter((lesson) => lesson.deal === number).map((lesson) => lesson.step);
    const ahead = [...stops, ...taught, steps.length - 1].filter((stop) => (stop - this.step) * by > 0);
    if (ahead.length) this.goTo(number, by > 0 ? Math.min(...ahead) : Math.max(...ahead));
    else this.byMove(by);
  }

  /**
   * @param {number} by
   * @param {number} step
   */
  byDeal(by, step = 0) {
    if (this.deal && this.hasDeal(by)) this.goTo(this.deal.number + by, step);
  }

  /** @param {number} by */
  hasDeal(by) {
    return this.deal !== null && this.deal.number + by >= 1 && this.deal.number + by <= this.deal.deals;
  }

  /** @param {number} by */
  hasMove(by) {
    return this.deal?.steps[this.step + by] !== undefined || this.hasDeal(by);
  }

  nextLesson() {
    const number = this.deal?.number ?? 0;
    const next = this.lessons.find(
      ({ deal, step }) => deal > number || (deal === number && step > this.step),
    );
    const lesson = next ?? (this.summary ? { deal: 1, step: 0 } : this.lessons[0]);
    if (lesson) this.goTo(lesson.deal, lesson.step);
    else if (this.review?.text) this.page.notices.toast(this.review.text);
  }

  /** @returns {Lesson[]} In the order of play. */
  get lessons() {
    return [...(this.review?.lessons ?? [])].sort((a, b) => a.deal - b.deal || a.step - b.step);
  }

  get summary() {
    return this.review?.waiting ? null : (this.review?.text ?? null);
  }

  /** What the coach says here. The summary stands at the match's start, where the replay opens. */
  get remark() {
    return this.lesson?.text ?? (this.deal?.number === 1 && this.step === 0 ? this.summary : null);
  }

  get isUnfolded() {
    return this.unfolded[this.lesson ? "lesson" : "summary"];
  }

  toggleRemark() {
    this.unfolded[this.lesson ? "lesson" : "summary"] = !this.isUnfolded;
    this.page.redraw();
  }

  get lesson() {
    return this.lessons.find(({ deal, step }) => deal === this.deal?.number && step === this.step);
  }

  /**
   * @param {View} view The finished match's, for its people and the reader's settings.
   * @returns {Picture | undefined}
   */
  picture(view) {
    const position = this.deal?.steps[this.step];
    if (!this.deal || !position) return undefined;
    const { seat, sheet, totals, steps } = this.deal;
    const { deal, hands, text } = position;
    const over = this.step === steps.length - 1 ? sheet : null;
    const score = over?.rows[over.rows.length - 1]?.values ?? totals;
    const cards = hands[seat] ?? [];
    return {
      view: {
        ...view,
        key: `${view.key} replay`,
        me: seat,
        seats: view.seats.map((sitter) => ({ ...sitter, said: null })),
        sides: view.sides.map((side, index) => ({ ...side, total: score[index] ?? 0 })),
        deal,
        hand: { cards, step: 0, moves: [], runs: [], may_choose: false, chosen: null, hints: false },
        clock: null,
        status: text,
        prompts: [],
        sheet: over,
        final: null,
      },
      finished: deal.trick.length === 0 && tricksIn(deal) > 0 ? deal.last_trick : null,
      hands,
    };
  }
}
