"use strict";
/* exported setUpSplit, setUpClasses, showOdds */

/**
 * One colour's queens, with every square that they may not use veiled.
 * @param {number} size
 * @param {Square[]} queens
 * @param {"light" | "dark"} colour
 * @returns {HTMLElement}
 */
function drawHalf(size, queens, colour) {
  const [rows, columns] = [0, 1].map((axis) => queens.map((queen) => queen[axis]).sort((a, b) => a - b));
  /** @type {(square: Square) => boolean} */
  const covers = ([row, column]) => !rows.includes(row) || !columns.includes(column);
  const pieces = piecesOn(queens, "queen", colour === "light" ? "white" : "queen");
  const board = drawBoard(size, pieces, { areas: [{ look: "veiled", covers }] });
  return captioned(board, `A ${colour} half. It has the rows ${rows.join(" ")}, and the columns ${columns.join(" ")}.`);
}

/** @returns {void} */
function setUpSplit() {
  const readSize = menu("split-n", ["split-light", "split-dark"]);
  const readLight = menu("split-light");
  const readDark = menu("split-dark");
  /** @type {(split: Split) => {halves: number, solutions: number}} */
  const tally = ({ light, dark }) => ({ halves: light.length + dark.length, solutions: light.length * dark.length });
  /** @type {(read: ReturnType<typeof menu>, halves: Square[][]) => Square[]} */
  const chosen = (read, halves) => halves[Number(read(halves.map((_, index) => [index + 1, `${index + 1} of ${halves.length}`]), 1)) - 1];

  const rows = data.splits.map((split) => {
    const { halves, solutions } = tally(split);
    const [light, dark] = [split.light.length, split.dark.length];
    return [`n\u00a0=\u00a0${split.n}`, `${light} + ${dark} = ${grouped(halves)}`, `${light} × ${dark} = ${grouped(solutions)}`, (solutions / halves).toFixed(1)];
  });
  const header = ["example", "halves found", "solutions counted", "solutions for each half"];
  byId("split-table", HTMLElement).append(figuresTable("The saving grows with the board", header, rows));

  address.follow("split", () => {
    const size = Number(readSize(data.splits.map(({ n }) => [n]), data.splits[0].n));
    const split = data.splits.find(({ n }) => n === size) ?? data.splits[0];
    const light = chosen(readLight, split.light);
    const dark = chosen(readDark, split.dark);
    const { halves, solutions } = tally(split);
    const saving = `A search of whole boards must reach each of the ${grouped(solutions)}: ${times(solutions / halves)} as many, and each with about twice the queens.`;
    byId("split-saving", HTMLElement).textContent =
      `This split has ${counted(split.light.length, "light half", "light halves")} and ${counted(split.dark.length, "dark one")}. ` +
      `Finding those ${halves} halves counts ${split.light.length} × ${split.dark.length} = ${grouped(solutions)} solutions. ${saving}`;
    byId("split-figure", HTMLElement).replaceChildren(
      drawHalf(size, light, "light"),
      drawHalf(size, dark, "dark"),
      captioned(drawBoard(size, [...piecesOn(light, "queen", "white"), ...piecesOn(dark, "queen")]), "Together they are a solution, whichever two you pick."),
    );
  });
}

/** @returns {void} */
function setUpClasses() {
  const SYMMETRIES = ["as it is", "quarter turn", "half turn", "three quarters", "mirrored ↔", "mirrored ↕", "mirrored in ╲", "mirrored in ╱"];
  /** @type {(columns: number[]) => SVGElement} */
  const draw = (columns) => drawBoard(columns.length, piecesOn(squaresOf(columns), "queen"), { margin: 0 });
  const sizes = data.classes.map((images) => new Set(images.map(String)).size);
  const smallest = sizes.indexOf(Math.min(...sizes));
  const buttons = data.classes.map(([least], index) => element("button", "", draw(least), `${index + 1}: ${sizes[index]}\u00a0images`));
  buttons.forEach((button, index) => button.addEventListener("click", async () => {
    await address.choose({ "classes-shown": String(index + 1) });
    byId("images", HTMLElement).scrollIntoView({ block: "nearest" });
  }));
  byId("classes-list", HTMLElement).append(...buttons);
  const total = sizes.reduce((sum, size) => sum + size);
  byId("classes-sum", HTMLElement).textContent =
    `These ${sizes.length} give all ${total}. Number ${smallest + 1} has only ${sizes[smallest]} different images, because a half turn leaves it as it is.`;

  address.follow("classes", () => {
    const chosen = Number(address.read("classes-shown", (value) => Number(value) - 1 in data.classes, String(smallest + 1))) - 1;
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
    const images = data.classes[chosen];
    byId("images-title", HTMLElement).textContent = `Solution ${chosen + 1}, turned and mirrored`;
    byId("images", HTMLElement).replaceChildren(...images.map((columns, index) => {
      const first = images.map(String).indexOf(String(columns));
      return captioned(draw(columns), SYMMETRIES[index] + (first < index ? `, the same as “${SYMMETRIES[first]}”` : ""));
    }));
  });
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
