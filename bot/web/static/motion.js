// Moves the cards. It compares two pictures and animates the difference; nothing waits for it.

import { isStill } from "./appearance.js";
import { all, byId } from "./dom.js";
import { playsIn, sameDeal, tricksIn } from "./pictures.js";

/** @import {Picture} from "./pictures.js" */

const EASING = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const FLIGHT = 300;
const GATHERING = 380;
const PLAYING_GAP = 90;
const DEALING = 300;

/**
 * @param {Picture | undefined} from
 * @param {Picture} to
 * @param {() => void} redraw
 */
export function animate(from, to, redraw) {
  if (!from || isStill() || document.hidden) return redraw();
  const continues = sameDeal(from.view, to.view);
  const held = new Map(all(".hand .card, .open-hand .chip").map((card) => [card.dataset.face, boxOf(card)]));
  const lying = continues ? playsIn(from).map((play) => play.card) : [];
  const arriving = playsIn(to).filter((play) => !lying.includes(play.card));
  // Only a replay goes back, and then cards just reappear.
  const backwards = continues && tricksTaken(to) < tricksTaken(from);
  if (from.finished && arriving.length === playsIn(to).length && !backwards) gather(from.finished.winner);

  redraw();

  if (backwards) return;
  for (const [index, { seat, card }] of arriving.entries()) {
    flyIn(all(`.trick [data-face="${card}"]`)[0], held.get(card) ?? seatBox(seat), index * PLAYING_GAP);
  }
  if (!to.view.deal || (continues && from.view.deal?.trump)) return;
  const dealer = seatBox(to.view.deal.dealer);
  dealOut(
    all(".hand .card").filter((card) => !continues || !held.has(card.dataset.face)),
    dealer,
  );
  if (!continues) dealOut(all(".backs .card, .stock .card"), dealer);
}

/** @param {Picture} picture */
const tricksTaken = ({ view }) => (view.deal ? tricksIn(view.deal) : 0);

/**
 * @param {HTMLElement[]} cards
 * @param {DOMRect | undefined} dealer
 */
function dealOut(cards, dealer) {
  for (const [index, card] of cards.entries()) flyIn(card, dealer, (index / cards.length) * DEALING, 0.5);
}

/** @param {string} card One of the hand. */
export function shake(card) {
  if (isStill()) return;
  const frames = [0, -7, 6, -4, 2, 0].map((shift) => ({ marginLeft: `${shift}px` }));
  all(`.hand [data-face="${card}"]`)[0]?.animate(frames, 320);
}

/**
 * @param {HTMLElement | undefined} card
 * @param {DOMRect | undefined} origin
 * @param {number} delay
 * @param {number} [scale]
 */
function flyIn(card, origin, delay, scale) {
  if (!card || !origin) return;
  const box = boxOf(card);
  const resting = getComputedStyle(card).transform.replace("none", "");
  const size = scale ?? Math.min(1.3, origin.width / box.width);
  card.animate(
    [
      { transform: `${shift(box, origin)} ${resting} scale(${size})`, opacity: size < 0.9 ? 0 : 1 },
      { opacity: 1, offset: 0.25 },
      { transform: resting || "none", opacity: 1 },
    ],
    { duration: FLIGHT, delay, easing: EASING, fill: "backwards" },
  );
}

/**
 * Copies of the trick's cards slide to the winner, so that the next trick can begin under them.
 * @param {number} winner
 */
function gather(winner) {
  const target = seatBox(winner);
  if (!target) return;
  for (const card of all(".trick .card")) {
    const box = boxOf(card);
    const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
    ghost.removeAttribute("data-face");
    ghost.style.setProperty("--card", `${card.offsetWidth}px`);
    ghost.style.left = `${box.left + (box.width - card.offsetWidth) / 2}px`;
    ghost.style.top = `${box.top + (box.height - card.offsetHeight) / 2}px`;
    byId("ghosts").append(ghost);
    const { a, b } = new DOMMatrix(getComputedStyle(card).transform);
    const frames = [
      { transform: `rotate(${Math.atan2(b, a)}rad)`, opacity: 1 },
      { opacity: 1, offset: 0.7 },
      { transform: `${shift(box, target)} scale(0.3)`, opacity: 0 },
    ];
    const flight = ghost.animate(frames, { duration: GATHERING, easing: "ease-in", fill: "forwards" });
    flight.onfinish = () => ghost.remove();
  }
}

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** @param {number} seat */
const seatBox = (seat) => all(`[data-seat="${seat}"] .avatar`).map(boxOf)[0];

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function shift(from, to) {
  const across = to.left + to.width / 2 - from.left - from.width / 2;
  const down = to.top + to.height / 2 - from.top - from.height / 2;
  return `translate(${across}px, ${down}px)`;
}
