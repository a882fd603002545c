// Holds what the page knows, and redraws all of it whenever any of it changes.

import { Dialogs } from "./dialogs.js";
import { Director } from "./director.js";
import { confirmation } from "./draw/menus.js";
import { drawScreen } from "./draw/screen.js";
import { keepFocus } from "./keys.js";
import { animate } from "./motion.js";
import { Moves } from "./moves.js";
import { isNewQuestion, Narrator } from "./narrator.js";
import { Notices } from "./notices.js";
import { Replayer } from "./replay.js";
import { speak, word } from "./words.js";

/**
 * @import {Picture} from "./pictures.js"
 * @import {Action, Bye, Request, View} from "./protocol.js"
 * @import {Bridge} from "./bridge.js"
 * @import {Connection} from "./connection.js"
 */

export class Page {
  /**
   * @param {Bridge} bridge
   * @param {Connection} link
   */
  constructor(bridge, link) {
    this.bridge = bridge;
    this.link = link;
    this.director = new Director((picture) => this.show(picture));
    this.narrator = new Narrator();
    this.notices = new Notices(this);
    this.moves = new Moves(this);
    this.dialogs = new Dialogs(this);
    this.replay = new Replayer(this);
    /** @type {Picture | undefined} The director's. */
    this.picture = undefined;
    /** @type {Picture | undefined} On the screen: with the reader's move foreseen, or the replay's. */
    this.drawn = undefined;
    /** @type {Bye | null} */
    this.bye = null;
    this.offline = false;
    this.backShown = false;
    this.acting = false;
    this.serverAhead = 0;
  }

  /** By the server's clock. */
  get now() {
    return Date.now() + this.serverAhead;
  }

  /** @param {View} view */
  receive(view) {
    this.serverAhead = view.now - Date.now();
    this.bye = null;
    speak(view.language);
    document.documentElement.classList.toggle("four-colours", view.settings.four_colours);
    this.director.receive(view);
  }

  /** @param {Picture} picture */
  show(picture) {
    const from = this.picture?.view;
    const { view } = picture;
    this.picture = picture;
    if (from && from.key !== view.key) {
      this.dialogs.closeAll();
      this.replay.close();
    }
    this.notices.follow(from, view);
    this.moves.follow(from, view);
    this.redraw();
    if (isNewQuestion(from, view)) this.haptic("turn");
    const verdict = from && !from.final && view.final?.verdict;
    if (verdict === "won" || verdict === "lost") this.haptic(verdict);
    if (view === this.director.latest) this.link.drawn(view);
  }

  redraw() {
    const from = this.drawn;
    const live = this.bye?.retry === false ? undefined : this.picture;
    const to = live && (this.replay.picture(live.view) ?? this.moves.foresee(live));
    this.drawn = to;
    const paint = () => keepFocus(() => drawScreen(to, this));
    if (to && to !== from) animate(from, to, paint);
    else paint();
    if (to && !to.hands && !from?.hands) this.narrator.follow(from, to);
    const back = this.dialogs.top !== undefined || this.replay.isOpen;
    if (back !== this.backShown) this.bridge.showBack(back);
    this.backShown = back;
  }

  /** @returns {boolean} Whether there was anything to go back from. */
  back() {
    const shown = this.backShown;
    if (this.dialogs.stack.length) this.dialogs.close();
    else if (this.replay.isOpen) this.replay.close();
    return shown;
  }

  /** @param {Parameters<Bridge["haptic"]>[0]} kind */
  haptic(kind) {
    this.bridge.haptic(kind);
  }

  /**
   * Sends a request, and shows whatever the server has to say to it.
   * @param {Request} request
   */
  async ask(request) {
    const done = await this.link.request(request);
    const text = done.refusal ?? (done.again ? word("try-again") : done.text);
    if (done.refusal || done.again) this.haptic("refused");
    if (text) this.notices.toast(text);
    return done;
  }

  /** @param {Action} action */
  async act(action) {
    if (action.confirm) return this.dialogs.open(confirmation(action));
    if (this.acting) return;
    this.acting = true;
    this.dialogs.closeAll();
    await this.ask({ type: "act", act: action.act });
    this.acting = false;
  }
}
