// What shows for a while and then goes: a toast, a fresh call, the runs that score, a deal's sheet.

import { sameDeal, tricksIn } from "./pictures.js";

/**
 * @import {Page} from "./page.js"
 * @import {Sheet, View} from "./protocol.js"
 */

const TOAST = 3500;
const TOAST_A_LETTER = 80;
const CALL = 3500;
const RUNS = 5000;
const WHOLE_SHEET = 7000;
const SHEET = 13000;

export class Notices {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.toasted = { text: "", at: 0 };
    /** @type {Map<number, {text: string, at: number}>} By seat: the bid that named trumps, a run or bella. */
    this.calls = new Map();
    this.runsAt = 0;
    /** @type {{sheet: Sheet, at: number} | null} */
    this.summed = null;
    this.lastSummed = 0;
  }

  /** @param {string} text */
  toast(text) {
    this.toasted = { text, at: Date.now() };
    this.page.narrator.say(text);
    this.page.redraw();
  }

  /** A move says that its maker has read enough. */
  dismiss() {
    this.toasted = { text: "", at: 0 };
    this.summed = null;
  }

  /**
   * @param {View | undefined} from
   * @param {View} to
   */
  follow(from, to) {
    if (from?.key !== to.key) {
      this.summed = null;
      this.lastSummed = to.deal && to.deal.phase !== "over" ? to.deal.number - 1 : 0;
    }
    const before = sameDeal(from, to) ? from?.deal : null;
    if (!before) this.calls.clear();
    if (!to.deal) return;
    const { declarer, bids } = to.deal;
    const bid = declarer !== null && !before?.trump && bids[declarer];
    if (bid) this.calls.set(declarer, { text: bid, at: Date.now() });
    for (const [seat, melds] of to.deal.melds.entries()) {
      const fresh = melds.slice(before?.melds[seat]?.length ?? melds.length);
      if (fresh.length) this.calls.set(seat, { text: fresh.join(", "), at: Date.now() });
    }
    if (to.deal.runs.length && !before?.runs.length && tricksIn(to.deal) < 2) this.runsAt = Date.now();
    this.sumUp(to, to.deal.number - Number(to.deal.phase !== "over"));
  }

  /**
   * A view may come after trumps are chosen in the next deal, and then the sheet has to be asked for.
   * @param {View} view
   * @param {number} finished The latest finished deal.
   */
  async sumUp(view, finished) {
    if (finished <= this.lastSummed || view.stage !== "play") return;
    this.lastSummed = finished;
    const sheet = view.sheet ?? (await this.page.link.request({ type: "sheet", deal: finished })).sheet;
    if (!sheet || this.lastSummed !== finished) return;
    this.summed = { sheet, at: Date.now() };
    this.page.narrator.tellSheet(sheet, view);
    if (!view.sheet) this.page.redraw();
  }

  get toastText() {
    const { text, at } = this.toasted;
    return isWithin(at, Math.max(TOAST, TOAST_A_LETTER * text.length)) ? text : null;
  }

  get showsRuns() {
    return isWithin(this.runsAt, RUNS);
  }

  /** @param {number} seat */
  freshCall(seat) {
    const call = this.calls.get(seat);
    return call && isWithin(call.at, CALL) ? call.text : null;
  }

  /**
   * Whole at first, and then a line, which is all that there is room for once cards are played.
   * @param {View} view
   * @returns {{sheet: Sheet, whole: boolean} | null}
   */
  recap({ deal, final }) {
    if (!this.summed || !deal || final) return null;
    const { sheet, at } = this.summed;
    if (deal.phase === "over") return { sheet, whole: true };
    if (!isWithin(at, deal.trump ? WHOLE_SHEET : SHEET)) return null;
    return { sheet, whole: deal.phase === "bidding" && isWithin(at, WHOLE_SHEET) };
  }
}

/**
 * @param {number} since
 * @param {number} span
 */
const isWithin = (since, span) => Date.now() - since < span;
