// One lasting link to the table, over as many sockets as it takes.

import { Outbox } from "./outbox.js";

/** @import {Bye, Done, Frame, Request, View, Welcome} from "./protocol.js" */

/**
 * @typedef {"connecting" | "online" | "offline"} State It is online from a socket's first view.
 *
 * @typedef {object} Options
 * @property {string} path
 * @property {string} build
 * @property {string} launch
 * @property {string | null} [table]
 * @property {(view: View) => void} onView
 * @property {(welcome: Welcome) => void} onWelcome Called for each socket.
 * @property {(state: State) => void} onState
 * @property {(bye: Bye) => void} onBye Nothing follows a bye without `retry`.
 *
 * @typedef {object} Connection
 * @property {(request: Request) => Promise<Done>} request Never rejects. What may not be sent twice, and has
 *   no answer, gets `again`.
 * @property {(view: View) => void} drawn Takes the object that `onView` was given, once it is on screen.
 * @property {(active: boolean) => void} setActive What Telegram says.
 */

const PING_MS = 2500;
const DEAD_MS = 9000;
// Someone who comes back should not wait for DEAD_MS, so a socket that has missed a beat is replaced.
const DOUBTFUL_MS = 1.5 * PING_MS;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

/**
 * @param {Options} options
 * @returns {Connection}
 */
export function connect(options) {
  const link = new Link(options);
  document.addEventListener("visibilitychange", () => link.wake());
  window.addEventListener("pageshow", () => link.wake());
  window.addEventListener("online", () => link.wake());
  window.addEventListener("offline", () => link.lose());
  link.setState("connecting");
  link.open();
  return {
    request: (request) => link.outbox.add(request),
    drawn: (view) => link.drawn(view),
    setActive(active) {
      link.activated = active;
      link.wake();
    },
  };
}

class Link {
  /** @param {Options} options */
  constructor(options) {
    this.options = options;
    this.outbox = new Outbox();
    /** @type {string | null} The latest view's. */
    this.key = null;
    this.isReplayLink = false;
    /** @type {State | null} */
    this.state = null;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {WeakSet<View>} This socket's, since each socket numbers its own. */
    this.views = new WeakSet();
    this.seen = 0;
    this.heardAt = 0;
    this.failures = 0;
    this.activated = true;
    this.ended = false;
    this.timers = { beat: 0, dead: 0, retry: 0 };
  }

  get active() {
    return this.activated && document.visibilityState === "visible";
  }

  open() {
    this.drop();
    const { path, launch } = this.options;
    // A link to a replay says more than its key does.
    const table = (this.isReplayLink ? null : this.key) ?? this.options.table ?? undefined;
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${path}`);
    socket.onopen = () => this.send({ type: "hello", launch, table });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.heardAt = Date.now();
    this.expectFrame(DEAD_MS);
  }

  /** Lets go of the socket without waiting for it to close, which a dead one may never do. */
  drop() {
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    this.timers = { beat: 0, dead: 0, retry: 0 };
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.views = new WeakSet();
    this.seen = 0;
    this.outbox.suspend();
  }

  lose() {
    if (this.ended) return;
    this.drop();
    // At random, so that a restarted server does not get everyone back in one instant.
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS) * (1 - Math.random() / 2);
    this.timers.retry = setTimeout(() => this.open(), wait);
    this.setState("offline");
  }

  end() {
    this.ended = true;
    this.drop();
    this.outbox.close();
  }

  /** The page was shown or hidden, or the network is back. */
  wake() {
    if (this.ended) return;
    const isDoubtful = !this.socket || Date.now() - this.heardAt > DOUBTFUL_MS;
    if (this.active && isDoubtful) {
      this.open();
      if (this.state === "online") this.setState("connecting");
    } else {
      this.ping();
    }
  }

  /** @param {Frame} frame */
  receive(frame) {
    this.heardAt = Date.now();
    clearTimeout(this.timers.dead);
    this.timers.dead = 0;
    if (frame.type === "welcome") this.greet(frame);
    else if (frame.type === "view") this.show(frame);
    else if (frame.type === "done") this.outbox.answer(frame);
    else if (frame.type === "bye") this.part(frame);
  }

  /** @param {Welcome} welcome */
  greet(welcome) {
    if (welcome.build !== this.options.build && noteReload(this.options.build, welcome.build)) {
      this.end();
      location.reload();
      return;
    }
    this.isReplayLink = welcome.replay;
    this.timers.beat = setInterval(() => this.beat(), PING_MS);
    this.options.onWelcome(welcome);
  }

  /** @param {View} view */
  show(view) {
    if (this.key && view.key !== this.key) {
      this.isReplayLink = false;
      this.seen = 0;
      this.outbox.leaveTable();
      keepInAddress(view.key);
    }
    this.key = view.key;
    this.views.add(view);
    if (this.state !== "online") this.outbox.resume((frame) => this.send(frame));
    this.setState("online");
    this.options.onView(view);
  }

  /** @param {Bye} bye */
  part(bye) {
    if (bye.retry) this.lose();
    else this.end();
    this.options.onBye(bye);
  }

  /** @param {View} view */
  drawn(view) {
    if (!this.views.has(view) || view.n <= this.seen) return;
    const isFirstOfTable = this.seen === 0;
    this.seen = view.n;
    if (isFirstOfTable || view.hand?.moves.length) this.ping();
  }

  beat() {
    // Only a socket that has lasted ends the back-off.
    this.failures = 0;
    this.ping();
  }

  ping() {
    const isGreeted = this.timers.beat !== 0;
    if (!isGreeted) return;
    this.send({ type: "ping", seen: this.seen, active: this.active });
    // A hidden page's timers are slowed, so a late ping still gets its full time to be answered.
    this.expectFrame(DEAD_MS - Math.min(Date.now() - this.heardAt, PING_MS));
  }

  /** @param {number} within */
  expectFrame(within) {
    if (!this.timers.dead) this.timers.dead = setTimeout(() => this.lose(), within);
  }

  /** @param {object} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** @param {State} state */
  setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.options.onState(state);
  }
}

/**
 * Says whether to reload for a build: only once, or two copies that differ would bounce the page between
 * them. The note is kept in the history entry, which outlives a reload where storage may not.
 * @param {string} own
 * @param {string} offered
 */
function noteReload(own, offered) {
  /** @type {string[]} */
  const builds = history.state?.builds ?? [];
  return !builds.includes(offered) && rewriteHistory({ builds: [...builds, own, offered] }, location.href);
}

/**
 * The launch data names the table that was opened, and a reload should come back to its rematch.
 * @param {string} key
 */
function keepInAddress(key) {
  const address = new URL(location.href);
  address.searchParams.set("table", key);
  rewriteHistory(history.state, address.href);
}

/**
 * @param {unknown} state
 * @param {string} address
 * @returns {boolean} False in a frame that is not allowed to.
 */
function rewriteHistory(state, address) {
  try {
    history.replaceState(state, "", address);
    return true;
  } catch {
    return false;
  }
}
