// The replay's controls and words. The table itself is drawn as in play.

import { h } from "../dom.js";
import { word } from "../words.js";
import { totals } from "./bar.js";
import { icon, paragraphs, tool } from "./pieces.js";

/**
 * @import {Page} from "../page.js"
 * @import {View} from "../protocol.js"
 */

/**
 * @param {View} view
 * @param {Page} page
 */
export function replayBar(view, { replay }) {
  const { number = 0, deals = 0 } = replay.deal ?? {};
  return [
    h(
      "div.pager",
      {},
      tool("previous-deal", "left", word("previous-deal"), () => replay.byDeal(-1), replay.hasDeal(-1)),
      h("h1", {}, word("deal-of", { number, deals })),
      tool("next-deal", "right", word("next-deal"), () => replay.byDeal(1), replay.hasDeal(1)),
    ),
    h("div.score", {}, totals(view)),
    tool("close", "close", word("close"), () => replay.close()),
  ];
}

/**
 * @param {View} view
 * @param {Page} page
 */
export function replayWords({ status }, { replay }) {
  const { remark, deal, step, isUnfolded } = replay;
  if (!remark) return status && h("div.status", {}, paragraphs(status));
  return h(
    "button.panel.lesson",
    {
      key: `${deal?.number} ${step}`,
      "data-do": "unfold",
      "aria-expanded": String(isUnfolded),
      onclick: () => replay.toggleRemark(),
    },
    h("span.told", {}, paragraphs(remark)),
    icon("left"),
  );
}

/** @param {Page} page */
export function replayControls({ replay }) {
  const [earlier, later] = [replay.hasMove(-1), replay.hasMove(1)];
  return [
    lessonButton(replay),
    tool("previous-trick", "first", word("previous-trick"), () => replay.byTrick(-1), earlier),
    tool("previous-move", "left", word("previous-move"), () => replay.byMove(-1), earlier),
    tool("next-move", "right", word("next-move"), () => replay.byMove(1), later),
    tool("next-trick", "last", word("next-trick"), () => replay.byTrick(1), later),
  ];
}

/** @param {Page["replay"]} replay */
function lessonButton(replay) {
  const { review, lessons, lesson } = replay;
  if (!review) return null;
  const count = lesson ? `${lessons.indexOf(lesson) + 1}/${lessons.length}` : lessons.length;
  return h(
    "button.tool.lessons",
    { "data-do": "lesson", title: review.text ?? word("review"), onclick: () => replay.nextLesson() },
    h("span", {}, review.waiting ? h("i.spinner") : icon("lens"), lessons.length > 0 && h("b", {}, count)),
    h("span.caption", {}, word("review")),
  );
}
