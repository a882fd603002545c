// Requests that wait for their answers, and the rules for sending one again.

/** @import {Done, Request} from "./protocol.js" */

/**
 * @typedef {object} Waiting
 * @property {Request} request
 * @property {(done: Done | Promise<Done>) => void} resolve
 * @property {number} tries On this socket.
 * @property {number} [timer]
 */

const UNANSWERED_MS = 2500;
const AFTER_FAULT_MS = 500;
const LONGEST_WAIT_MS = 10_000;

export class Outbox {
  constructor() {
    /** @type {Map<number, Waiting>} In the order of asking. */
    this.waiting = new Map();
    /** @type {((frame: object) => void) | null} */
    this.send = null;
    this.lastId = 0;
    this.closed = false;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Done>}
   */
  add(request) {
    const id = ++this.lastId;
    if (this.closed || (!this.send && !mayRepeat(request))) return Promise.resolve(notDone(id));

    const outdated = [...this.waiting].filter(([, earlier]) => replaces(request, earlier.request));
    /** @type {Promise<Done>} */
    const answer = new Promise((resolve) => this.waiting.set(id, { request, resolve, tries: 0 }));
    for (const [earlierId] of outdated) this.settle(earlierId, answer);
    this.transmit(id);
    return answer;
  }

  /** @param {Done} done */
  answer(done) {
    const waiting = this.waiting.get(done.id);
    if (waiting && done.again && mayRepeat(waiting.request))
      this.repeatLater(done.id, waiting, AFTER_FAULT_MS);
    else this.settle(done.id, done);
  }

  /** @param {(frame: object) => void} send */
  resume(send) {
    this.send = send;
    for (const id of this.waiting.keys()) this.transmit(id);
  }

  /** The socket is lost, and nobody knows which requests got through. */
  suspend() {
    this.send = null;
    this.giveUp((request) => !mayRepeat(request));
    for (const waiting of this.waiting.values()) {
      clearTimeout(waiting.timer);
      waiting.tries = 0;
    }
  }

  /** At another table, the same deal and step would name another decision. */
  leaveTable() {
    this.giveUp((request) => "deal" in request);
  }

  close() {
    this.closed = true;
    this.giveUp(() => true);
  }

  /**
   * @private
   * @param {number} id
   */
  transmit(id) {
    const waiting = this.waiting.get(id);
    if (!waiting || !this.send) return;
    this.send({ ...waiting.request, id });
    waiting.tries += 1;
    if (mayRepeat(waiting.request)) this.repeatLater(id, waiting, UNANSWERED_MS);
  }

  /**
   * @private
   * @param {number} id
   * @param {Waiting} waiting
   * @param {number} firstWait
   */
  repeatLater(id, waiting, firstWait) {
    const wait = Math.min(firstWait * 2 ** (waiting.tries - 1), LONGEST_WAIT_MS);
    clearTimeout(waiting.timer);
    waiting.timer = setTimeout(() => this.transmit(id), wait);
  }

  /**
   * @private
   * @param {(request: Request) => boolean} isLost
   */
  giveUp(isLost) {
    for (const [id, { request }] of this.waiting) {
      if (isLost(request)) this.settle(id, notDone(id));
    }
  }

  /**
   * @private
   * @param {number} id
   * @param {Done | Promise<Done>} done
   */
  settle(id, done) {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    clearTimeout(waiting?.timer);
    waiting?.resolve(done);
  }
}

/** @param {Request} request */
function mayRepeat({ type }) {
  return type !== "act" && type !== "say";
}

/**
 * Whether sending the earlier request again would undo the later.
 * @param {Request} later
 * @param {Request} earlier
 */
function replaces(later, earlier) {
  if (later.type === "set" && earlier.type === "set") return later.name === earlier.name;
  return later.type === "choose" && earlier.type === "choose";
}

/**
 * @param {number} id
 * @returns {Done}
 */
function notDone(id) {
  return { type: "done", id, again: true };
}
