"use strict";

/** @type {(squares: Square[], look?: string) => Piece[]} */
const queensOn = (squares, look = "queen") => squares.map((at) => ({ shape: "queen", look, at }));

/** @type {(board: SVGElement, caption: string) => HTMLElement} */
const captioned = (board, caption) => element("figure", "", board, element("figcaption", "", caption));

/**
 * Joins queens in neighbouring rows that are a knight's move apart.
 * @param {Square[]} queens
 * @returns {Line[]}
 */
function stairs(queens) {
  const pairs = queens.slice(1).map((queen, index) => [queens[index], queen]);
  return pairs.filter(([above, below]) => below[1] - above[1] === 2).map((through) => ({ look: "stairs", through }));
}

/** @returns {void} */
function showConstruction() {
  /** @type {Record<string, string>} */
  const RULES = {
    A: "Case A is for n = 2m where m mod 3 is not 1. The top half takes the odd columns from left to right, and the bottom half the even ones.",
    B: "Case B is for n = 2m where m mod 3 is not 0. The top half starts in column m − 1 and wraps round the edge. The bottom half is the same, turned upside down.",
    odd: "Neither even case uses the main diagonal. So an odd n takes the board for n − 1, and one more queen, framed here, at the bottom right.",
  };
  const [kind, size] = ["case", "size"].map((name) => byId(`construction-${name}`, HTMLSelectElement));
  const boards = () => data.constructions.filter((board) => board.case === kind.value);
  /** @type {() => void} */
  const draw = () => {
    const { columns } = boards()[size.selectedIndex];
    const [queens, half] = [squaresOf(columns), Math.floor(columns.length / 2)];
    const [top, bottom, corner] = [queens.slice(0, half), queens.slice(half, 2 * half), queens.slice(2 * half)];
    const frames = corner.map((at) => /** @type {Piece} */ ({ shape: "frame", look: "newest", at }));
    const pieces = [...queensOn([...top, ...corner]), ...queensOn(bottom, "white"), ...frames];
    byId("construction-figure", HTMLElement).replaceChildren(
      drawBoard(columns.length, pieces, { lines: [...stairs(top), ...stairs(bottom)] }),
      element("div", "", element("p", "", RULES[kind.value]), element("p", "aside", `Columns: ${columns.join(" ")}`)),
    );
  };
  /** @type {() => void} */
  const offerSizes = () => {
    const sizes = boards().map(({ columns }) => columns.length);
    fillSelect(size, sizes, sizes.findIndex((n) => n >= 10));
    draw();
  };
  kind.addEventListener("change", offerSizes);
  size.addEventListener("change", draw);
  offerSizes();
}

/**
 * One colour's queens, with the rows and columns of the other colour veiled.
 * @param {number} size
 * @param {Square[]} queens
 * @param {string} look
 * @param {string} name
 * @returns {HTMLElement}
 */
function drawHalf(size, queens, look, name) {
  const [rows, columns] = [0, 1].map((axis) => queens.map((queen) => queen[axis]).sort((a, b) => a - b));
  /** @type {(square: Square) => boolean} */
  const isTaken = ([row, column]) => !rows.includes(row) || !columns.includes(column);
  const board = drawBoard(size, queensOn(queens, look), { isTaken });
  return captioned(board, `${name} in rows ${rows.join(" ")} and columns ${columns.join(" ")}.`);
}

/** @returns {void} */
function showSplit() {
  const [example, light, dark] = ["example", "light", "dark"].map((name) => byId(`split-${name}`, HTMLSelectElement));
  /** @type {() => void} */
  const draw = () => {
    const split = data.splits[example.selectedIndex];
    const [lights, darks] = [split.light[light.selectedIndex], split.dark[dark.selectedIndex]];
    const product = `${split.light.length} × ${split.dark.length} = ${split.light.length * split.dark.length}`;
    byId("split-figure", HTMLElement).replaceChildren(
      drawHalf(split.n, lights, "white", "The queens on light squares,"),
      drawHalf(split.n, darks, "queen", "The queens on dark squares,"),
      captioned(
        drawBoard(split.n, [...queensOn(lights, "white"), ...queensOn(darks)]),
        `Together, a solution. This choice of rows and columns adds ${product} to the count.`,
      ),
    );
  };
  /** @type {() => void} */
  const offerHalves = () => {
    const split = data.splits[example.selectedIndex];
    fillSelect(light, split.light.map((_, index, all) => `${index + 1} of ${all.length}`));
    fillSelect(dark, split.dark.map((_, index, all) => `${index + 1} of ${all.length}`));
    draw();
  };
  fillSelect(example, data.splits.map((split) => `${split.light.length} light × ${split.dark.length} dark`));
  example.addEventListener("change", offerHalves);
  for (const select of [light, dark]) select.addEventListener("change", draw);
  offerHalves();
}

/** @returns {void} */
function showClasses() {
  const SYMMETRIES = ["as it is", "quarter turn", "half turn", "three quarters", "mirrored ↔", "mirrored ↕", "mirrored in ╲", "mirrored in ╱"];
  /** @type {(columns: number[]) => SVGElement} */
  const draw = (columns) => drawBoard(columns.length, queensOn(squaresOf(columns)));
  const sizes = data.classes.map((images) => new Set(images.map(String)).size);
  const buttons = data.classes.map(([least], index) => element("button", "", draw(least), `${index + 1}: ${sizes[index]} images`));
  /** @type {(chosen: number) => void} */
  const choose = (chosen) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
    const images = data.classes[chosen];
    byId("images-title", HTMLElement).textContent = `Solution ${chosen + 1}, turned and mirrored`;
    byId("images", HTMLElement).replaceChildren(...images.map((columns, index) => {
      const first = images.map(String).indexOf(String(columns));
      return captioned(draw(columns), SYMMETRIES[index] + (first < index ? `, the same as “${SYMMETRIES[first]}”` : ""));
    }));
  };
  buttons.forEach((button, index) => button.addEventListener("click", () => choose(index)));
  byId("classes-list", HTMLElement).append(...buttons);
  const total = sizes.reduce((sum, size) => sum + size);
  byId("classes-sum", HTMLElement).textContent =
    `Turning and mirroring these ${sizes.length} gives all ${total} solutions. One has fewer images, because a half turn leaves it as it is. Choose one to see its images.`;
  choose(sizes.indexOf(Math.min(...sizes)));
}

/** @returns {void} */
function showOdds() {
  const { anywhere, squares } = data.odds;
  /** @type {(chance: Chance) => string} */
  const percent = ({ decimal }) => `${(100 * decimal).toFixed(1)}%`;
  const ranked = squares.flat().sort((a, b) => a.decimal - b.decimal);
  const [worst, best] = [ranked[0], ranked[ranked.length - 1]];
  /** @type {(chance: Chance) => HTMLElement} */
  const cell = (chance) => {
    const made = element("td", "", `${Math.round(100 * chance.decimal)}%`);
    made.title = chance.fraction;
    made.style.setProperty("--heat", String((best.decimal - chance.decimal) / (best.decimal - worst.decimal)));
    return made;
  };
  byId("odds-map", HTMLTableElement).createTBody().append(...squares.map((row) => element("tr", "", ...row.map(cell))));
  byId("odds-sum", HTMLElement).textContent =
    `It is ${best.fraction} with the first queen on the rim, and ${worst.fraction} in the centre, where her diagonals are longest. With both placed at random it is ${anywhere.fraction}, or ${percent(anywhere)}.`;
}

showConstruction();
showSplit();
showClasses();
showOdds();
