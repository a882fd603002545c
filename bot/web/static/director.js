// Paces the pictures: slowly enough to follow, but never so slowly that the page falls behind the table.

import { isStill } from "./appearance.js";
import { asks, beatsBetween } from "./pictures.js";

/**
 * @import {Beat, Picture} from "./pictures.js"
 * @import {View} from "./protocol.js"
 */

const LONGEST_BEFORE_A_QUESTION = 900;
const LONGEST_BEHIND = 2200;
const SHORTEST_BEAT = 40;

export class Director {
  /** @param {(picture: Picture) => void} show */
  constructor(show) {
    this.show = show;
    /** @type {View | undefined} */
    this.latest = undefined;
    /** @type {Beat[]} */
    this.queue = [];
    this.current = { since: 0, stay: 0 };
    this.deadline = 0;
    this.timer = 0;
  }

  /** @param {View} view */
  receive(view) {
    const waiting = this.queue.length > 0 && this.latest !== undefined && asks(this.latest);
    const deadline = performance.now() + (asks(view) ? LONGEST_BEFORE_A_QUESTION : LONGEST_BEHIND);
    this.deadline = waiting ? Math.min(this.deadline, deadline) : deadline;
    this.queue.push(...beatsBetween(this.latest, view));
    this.latest = view;
    if (document.hidden || (isStill() && asks(view))) this.catchUp();
    else this.advance();
  }

  catchUp() {
    this.queue = this.queue.slice(-1);
    this.current.stay = 0;
    this.advance();
  }

  advance() {
    clearTimeout(this.timer);
    for (let beat = this.queue[0]; beat; beat = this.queue[0]) {
      const wait = this.waitForCurrent();
      if (wait >= SHORTEST_BEAT) {
        this.timer = window.setTimeout(() => this.advance(), wait);
        return;
      }
      this.queue.shift();
      this.current = { since: performance.now(), stay: beat.stay };
      this.show(beat.picture);
    }
  }

  /** The time that is left until the deadline is shared among the beats, in proportion to their stays. */
  waitForCurrent() {
    const { since, stay } = this.current;
    if (!stay) return 0;
    const wanted = this.queue.reduce((sum, beat) => sum + beat.stay, stay);
    return since + stay * Math.min(1, (this.deadline - since) / wanted) - performance.now();
  }
}
