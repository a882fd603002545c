// A player's place at the table.

import { h } from "../dom.js";
import { word } from "../words.js";
import { back, chip, countdown, icon, mark, placeOf, suit, withSuits } from "./pieces.js";

/**
 * @import {Page} from "../page.js"
 * @import {Picture} from "../pictures.js"
 * @import {Deal, Seat, View} from "../protocol.js"
 */

const PHRASE_STAYS = 5000;
const LAST_SECONDS = 10000;

/**
 * @param {number} index
 * @param {Picture} picture
 * @param {Page} page
 */
export function seat(index, { view, hands }, page) {
  const { deal, clock } = view;
  const sitter = /** @type {Seat} */ (view.seats[index]);
  const place = placeOf(view, index);
  const name = sitter.kind === "free" ? word("free") : sitter.name;
  const left = clock?.seat === index ? clock.until - page.now : null;
  const turn = deal?.turn === index && !view.final;
  const labels = [
    sitter.kind === "kept" && h("span.tag", {}, word("kept")),
    ...(deal ? tags(deal, index) : []),
  ];
  const speech = bubble(index, view, page);
  const is = {
    speaking: speech,
    own: index === view.me,
    tagged: labels.some(Boolean),
    turn,
    free: sitter.kind === "free",
    hurried: left !== null && left < LAST_SECONDS,
  };
  const open = place !== "bottom" && hands?.[index];
  return h(
    "div.seat",
    { key: index, role: "group", "aria-label": name, "data-seat": index, "data-place": place, is },
    h(
      "div.figure",
      { "data-side": sitter.side },
      deal && !hands && place !== "bottom" && backs(deal.held[index] ?? 0),
      h("div.avatar", { "aria-hidden": "true" }, likeness(sitter)),
      clock && left !== null && ring(left / clock.span),
      left !== null && h("span.time", { role: "timer" }, countdown(left)),
      deal && tricks(deal.taken[index] ?? 0),
    ),
    h(
      "div.about",
      {},
      h(
        "div.name",
        {},
        mark(sitter.side),
        h("bdi", {}, index === view.me ? word("you") : name),
        turn && h("span.unseen", {}, word("to-move")),
      ),
      h("div.tags", {}, labels),
    ),
    open &&
      h(
        "div.open-hand",
        {},
        open.map((card) => chip(card)),
      ),
    speech,
  );
}

/** @param {Seat} sitter */
function likeness({ kind, name }) {
  if (kind === "free") return icon("person");
  return kind === "person" ? (/[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? "☺") : icon("robot");
}

/** @param {number} count */
function backs(count) {
  const cards = Array.from({ length: count }, (_, index) =>
    back({ vars: { place: index - (count - 1) / 2 } }),
  );
  return count > 0 && h("div.backs", { role: "img", "aria-label": word("held", { number: count }) }, cards);
}

/** @param {number} share Of the time that is left. */
function ring(share) {
  const circle = { cx: 20, cy: 20, r: 18.5, pathLength: 1, vars: { left: Math.max(0, Math.min(1, share)) } };
  return h("svg.ring", { viewBox: "0 0 40 40", "aria-hidden": "true" }, h("circle", circle));
}

/** @param {number} count */
function tricks(count) {
  const label = word("taken", { number: count });
  return count > 0 && h("span.taken", { key: count, role: "img", "aria-label": label, title: label }, count);
}

/**
 * @param {Deal} deal
 * @param {number} index
 */
function tags({ dealer, declarer, trump, melds }, index) {
  return [
    declarer === index && trump && h("span.tag.declarer", {}, word("declarer"), suit(trump)),
    dealer === index && h("span.tag.dealer", {}, word("dealer")),
    ...(melds[index] ?? []).map((meld) => h("span.tag.meld", {}, meld)),
  ];
}

/**
 * One at a time, the most passing first.
 * @param {number} index
 * @param {View} view
 * @param {Page} page
 */
function bubble(index, { seats, deal, me }, { now, notices, replay }) {
  const said = seats[index]?.said;
  if (said && now - said.at < PHRASE_STAYS) return h("div.bubble.phrase", { key: said.at }, said.text);
  // The reader knows their own calls, and their tags say the same.
  if (index === me && deal?.trump) return null;
  const shown = !replay.isOpen && notices.showsRuns;
  const runs = deal?.runs.filter((run) => shown && run.seat === index) ?? [];
  if (runs.length) {
    const rows = runs.map(({ label, cards }) => [
      h("div", {}, withSuits(label)),
      h(
        "div.chips",
        {},
        cards.map((card) => chip(card)),
      ),
    ]);
    return h("div.bubble.runs", {}, rows);
  }
  const text = deal?.trump ? !replay.isOpen && notices.freshCall(index) : deal?.bids[index];
  return text && h("div.bubble", { key: text }, withSuits(text));
}
