// The ace's flourish and the back, each drawn around the middle of the card.

import { dots, pair, whole } from "./card-shapes.js";

/** @import {Layer} from "./card-shapes.js" */

/** @type {Layer[]} The half above the pip. */
export const ACE_FLOURISH = [
  ["scroll", pair("M0,-28 C2,-36 8,-40 12.4,-37.6 C16,-35 14,-29.6 10.4,-30 C8,-30.4 8,-33.4 10.4,-33.4")],
  [
    "gilt",
    whole("M0,-53 Q5.6,-44 0,-33") + pair("M1.6,-36 Q3,-44 9.4,-45 Q8,-39 1.6,-36Z") + dots(1.4, "0,-56.4"),
  ],
];

const FIELD = "M-41,-65H41Q45,-65 45,-61V61Q45,65 41,65H-41Q-45,65 -45,61V-61Q-45,-65 -41,-65Z";
const CELL = 10;
const COLUMNS = 8;
const ROWS = 12;

/** @param {(x: number, y: number) => string} draw Given the middle of each cell of the back's lattice. */
function inEachCell(draw) {
  return Array.from({ length: COLUMNS * ROWS }, (_, cell) =>
    draw(CELL * ((cell % COLUMNS) - (COLUMNS - 1) / 2), CELL * (Math.floor(cell / COLUMNS) - (ROWS - 1) / 2)),
  ).join("");
}

/** @param {number} reach */
function lozenge(reach) {
  return whole(`M0,${-reach} L${reach},0 L0,${reach}`);
}

// The eight-pointed star of folk embroidery.
const STAR = pair(
  `M0.7,-1.7 L0.7,-10.4 L7,-16.7 L7,-8Z M1.7,-0.7 L10.4,-0.7 L16.7,-7 L8,-7Z
   M0.7,1.7 L0.7,10.4 L7,16.7 L7,8Z M1.7,0.7 L10.4,0.7 L16.7,7 L8,7Z`,
);

/** @type {Layer[]} */
export const BACK = [
  ["field", FIELD],
  ["lattice", inEachCell((x, y) => `M${x},${y - 5}l5,5 -5,5 -5,-5Z`)],
  ["stud", inEachCell((x, y) => `M${x},${y - 1.6}l1.6,1.6 -1.6,1.6 -1.6,-1.6Z`)],
  ["scroll", "M-40,-60H40V60H-40Z"],
  ["field", lozenge(35)],
  ["scroll", lozenge(35) + lozenge(31)],
  ["gilt", STAR + dots(1.7, "0,-21 21,0 0,21 -21,0")],
];
