// Path data for the pack's signs and letters, and the geometry that its drawings share.

/** @typedef {[paint: string, path: string]} Layer A class of cards.css, less its prefix, and path data. */

const POINT = /(-?[\d.]+),(-?[\d.]+)/g;

/** @param {string} path With absolute `x,y` points only. */
function mirror(path) {
  return path.replace(POINT, (_, x, y) => `${-x},${y}`);
}

/**
 * A path and its mirror image across x = 0.
 * @param {string} path
 */
export function pair(path) {
  return path + mirror(path);
}

/**
 * Closes an outline from its right half, which starts and ends on x = 0 and uses only M, L, Q and C.
 * @param {string} half
 */
export function whole(half) {
  const points = mirror(half).match(POINT) ?? [];
  const commands = half.match(/[LQC]/g) ?? [];
  points.pop();
  const wayBack = commands.reverse().map(
    (command) =>
      command +
      points
        .splice(-1 - "LQC".indexOf(command))
        .reverse()
        .join(" "),
  );
  return `${half}${wayBack.join("")}Z`;
}

/**
 * @param {number} radius
 * @param {string} centres As `x,y x,y`.
 */
export function dots(radius, centres) {
  const arc = `a${radius} ${radius} 0 1 0`;
  return centres.replace(POINT, `M$&m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`);
}

/**
 * Each is about 20 across, around the origin.
 * @type {Record<string, string>}
 */
export const SUITS = {
  S: whole("M0,-11 C3,-6 9.6,-2.6 9.6,2.4 C9.6,5.2 7.6,7 5.2,7 C3.4,7 2,6 1.1,4.6 Q1.5,8.6 4,10.5 L0,10.5"),
  H: whole("M0,-5 C1,-8 3,-9.7 5.3,-9.7 C8.3,-9.7 10.2,-7.2 10.2,-4.2 C10.2,1.4 3.5,5 0,10.5"),
  D: whole("M0,-11 Q3.8,-5 9,0 Q3.8,5 0,11"),
  C: whole(
    `M0,-10.8 C2.7,-10.8 4.6,-8.8 4.6,-6.3 C4.6,-4.6 3.6,-3.2 2,-1.5 C6.6,-4.4 10.6,-1.5 10.6,2.2
     C10.6,4.9 8.6,6.9 6,6.9 C3.9,6.9 2.2,5.7 1,3.6 Q1.3,8.5 4,10.5 L0,10.5`,
  ),
};

/**
 * The strokes of each index, 24 high and centred on x = 0. A font would differ from phone to phone.
 * @type {Record<string, string>}
 */
const LATIN = {
  7: "M-8,4 V0 H8 C3,7 -1,14 -1.5,24",
  8: whole("M0,0 C9,0 9,11 0,11") + whole("M0,11 C10.6,11 10.6,24 0,24"),
  9: "M7.8,8 C7.8,18 -7.8,18 -7.8,8 C-7.8,-2.7 7.8,-2.7 7.8,8 V13 C7.8,24 -1,26 -6,22.5",
  T: "M-11,2.2 L-8,0 V24 M5.2,0 C1.2,0 -0.4,4 -0.4,12 S1.2,24 5.2,24 S10.8,20 10.8,12 S9.2,0 5.2,0Z",
  J: "M-1,0 H9 M4.5,0 V17 C4.5,26.3 -8,26.3 -8,17.5",
  Q: `${whole("M0,0 C6,0 9,4.5 9,11.7 C9,19 6,23.4 0,23.4")} M0.5,16 Q4,18 5.5,22 Q7,25.5 10.5,25.5`,
  K: "M-9.5,0 H-3.5 M-6.5,0 V24 M-9.5,24 H-3.5 M4,0 H9.5 M7,0 L-6,14 M-1,9.5 L7.5,24 M4.5,24 H10",
  A: "M-7.8,24 L-0.6,0 H0.6 L7.8,24 M-5,16.5 H5 M-10.5,24 H-5 M5,24 H10.5",
};

/** В, Д, К and Т, for Russian and Ukrainian. */
const CYRILLIC = {
  J: "M-9,0 H1 C9,0 9,11.3 1,11.3 H-6 H1.5 C10.8,11.3 10.8,24 1.5,24 H-9 M-6,0 V24",
  Q: "M-10,25.5 V21 H10 V25.5 M-6,0 H8.5 M6,0 V21 M-3.2,0 C-3.2,10 -4,17 -7.5,21",
  K: `M-9.5,0 H-3.5 M-6.5,0 V24 M-9.5,24 H-3.5 M-6,11.5 H-2.5 C5,11.5 1.5,0 8.5,0
      M-2.5,11.5 C6.5,11.5 2.5,24 9.5,24`,
  A: "M-9.5,5 V0 H9.5 V5 M0,0 V24 M-4,24 H4",
};

/** @type {Record<string, Record<string, string>>} */
export const INDICES = { latin: LATIN, cyrillic: { ...LATIN, ...CYRILLIC } };
