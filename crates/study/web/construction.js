"use strict";
/* exported setUpConstruction */

const CASES = {
  A: {
    rule: "The top half takes the odd columns from left to right, and the bottom half the even ones.",
    fails: "m leaves a remainder of 1",
  },
  B: {
    rule: "The top half starts in column m − 1 and wraps round the edge. The bottom half is the same, turned upside down.",
    fails: "m leaves no remainder",
  },
};

/**
 * Joins queens in neighbouring rows that are a knight's move apart.
 * @param {Square[]} queens
 * @returns {Stroke[]}
 */
function stairs(queens) {
  const pairs = queens.slice(1).map((queen, index) => [queens[index], queen]);
  return pairs.filter(([above, below]) => below[1] - above[1] === 2).map((through) => ({ look: "stairs", through }));
}

/**
 * @param {Pattern} pattern
 * @returns {HTMLElement}
 */
function drawCase({ name, columns, applies, isTaken }) {
  const queens = squaresOf(columns);
  const half = Math.floor(columns.length / 2);
  const top = queens.slice(0, half);
  const bottom = queens.slice(half, 2 * half);
  const corner = queens.slice(2 * half);
  const clashes = attackingPairs(queens);
  const pieces = [...piecesOn([...top, ...corner], "queen"), ...piecesOn(bottom, "queen", "white"), ...piecesOn(corner, "frame")];
  const strokes = [...stairs(top), ...stairs(bottom), ...clashes.map((through) => ({ look: "attack bold", through }))];

  /** @type {(queen: Square) => number} */
  const sum = ([row, column]) => row + column;
  /** @type {(staircase: Square[]) => (Node | string)[]} */
  const sums = (staircase) => staircase.flatMap((queen) => {
    const isShared = queens.some((other) => other !== queen && sum(other) === sum(queen));
    return [" ", isShared ? element("mark", "", String(sum(queen))) : String(sum(queen))];
  });
  const outcome = applies
    ? "No sum comes twice, so no two queens share a rising diagonal."
    : `${named(clashes[0][0])} and ${named(clashes[0][1])} both have the sum ${sum(clashes[0][0])}, so they attack each other. This happens whenever ${CASES[name].fails}.`;
  return element(
    "article",
    `card ${applies ? "applies" : "fails"} ${isTaken ? "finished" : ""}`,
    element("h3", "", `Case ${name} ${applies ? "works ✓" : "fails ✗"}`),
    element("p", "aside", CASES[name].rule),
    drawBoard(columns.length, pieces, { strokes }),
    element("p", "sums", "Row + column", element("br", ""), "top half:", ...sums(top), element("br", ""), "bottom half:", ...sums(bottom)),
    element("p", "", outcome),
  );
}

/** @returns {void} */
function setUpConstruction() {
  const readSize = menu("construction-n");
  address.follow("construction", () => {
    const size = Number(readSize(data.constructions.map(({ n }) => [n]), 8));
    const { cases } = data.constructions.find(({ n }) => n === size) ?? data.constructions[0];
    const half = Math.floor(size / 2);
    const taken = cases.find(({ isTaken }) => isTaken);
    const failed = cases.find(({ applies }) => !applies);
    const halving = size % 2
      ? `n = ${size} is odd, so one queen, framed here, goes in the bottom right corner, whose diagonal both cases leave free. That leaves a board of ${size - 1}, and m = ${half}.`
      : `n = ${size}, so m = ${half}.`;
    const choice = failed ? `so case ${failed.name} fails` : "so both cases work";
    byId("construction-why", HTMLElement).replaceChildren(
      `${halving} Divided by 3, m leaves a remainder of ${half % 3}, ${choice}, and `, lessonLink("hlm"), ` takes case\u00a0${taken?.name}.`,
    );
    byId("construction-cases", HTMLElement).replaceChildren(...cases.map(drawCase));
  });
}
