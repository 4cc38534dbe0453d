"use strict";
/* exported isLarge, laneMargin, emptyBoard, isPlain, isAmong, squaresOf, piecesOn, attacks, attackingPairs, isSafe */
/* exported drawBoard, drawOnBoard, captioned */

/**
 * @typedef {"queen" | "cross" | "ring" | "frame" | "disc" | "dot"} Shape
 * @typedef {{shape: Shape, look: string, at: Square}} Piece
 * @typedef {{look: string, through: Square[]}} Stroke
 * @typedef {{look: string, covers: (square: Square) => boolean}} Area
 * @typedef {{strokes?: Stroke[], areas?: Area[], margin?: number}} Extras The margin holds the numbers, and is measured in squares.
 */

/**
 * A large board is drawn with bolder pieces on paler squares, and gets a wider lane.
 * @type {(size: number) => boolean}
 */
const isLarge = (size) => size > 16;

/**
 * A lane's board is small, so its numbers get more of the room.
 * @type {(size: number) => number}
 */
const laneMargin = (size) => size / (isLarge(size) ? 15 : 11);

/** @type {(n: number) => Sketch} */
const emptyBoard = (n) => ({ n, queens: [], blocked: [] });

/** @type {(board: Sketch) => boolean} */
const isPlain = ({ queens, blocked }) => queens.length + blocked.length === 0;

/** @type {(square: Square, squares: Square[]) => boolean} */
const isAmong = ([row, column], squares) => squares.some((other) => other[0] === row && other[1] === column);

/** @type {(columns: number[]) => Square[]} */
const squaresOf = (columns) => columns.map((column, row) => [row, column]);

/** @type {(squares: Square[], shape: Shape, look?: string) => Piece[]} */
const piecesOn = (squares, shape, look = shape) => squares.map((at) => ({ shape, look, at }));

/**
 * @param {Square} first
 * @param {Square} second
 * @returns {boolean}
 */
function attacks(first, second) {
  const down = Math.abs(first[0] - second[0]);
  const across = Math.abs(first[1] - second[1]);
  return down === 0 || across === 0 || down === across;
}

/** @type {(queens: Square[]) => Square[][]} */
const attackingPairs = (queens) => queens.flatMap((queen, index) =>
  queens.slice(0, index).filter((other) => attacks(other, queen)).map((other) => [other, queen]));

/**
 * Whether a queen may go there. A fixed queen attacks even before a search has placed her.
 * @type {(square: Square, board: Sketch, queens: Square[]) => boolean}
 */
const isSafe = (square, board, queens) => !isAmong(square, board.blocked) &&
  !queens.some((queen) => attacks(queen, square)) &&
  !board.queens.some((fixed) => attacks(fixed, square) && !isAmong(square, [fixed]));

/**
 * The numbers of the rows and columns, in a margin of this width.
 * @param {number} size
 * @param {number} margin
 * @returns {SVGElement}
 */
function drawNumbers(size, margin) {
  const MOST_NUMBERS = 12;
  const every = Math.ceil(size / MOST_NUMBERS);
  const numbers = Array.from({ length: size }, (_, index) => index).filter((index) => index % every === 0);
  // Browsers place tiny text badly, so it is written large and scaled down.
  const ZOOM = 100;
  const outside = (-ZOOM * margin) / 2;
  const look = { class: "numbers", "font-size": 0.64 * ZOOM * margin, transform: `scale(${1 / ZOOM})` };
  return svgElement("g", look, ...numbers.flatMap((index) => [
    svgElement("text", { x: ZOOM * (index + 0.5), y: outside }, String(index)),
    svgElement("text", { x: outside, y: ZOOM * (index + 0.5) }, String(index)),
  ]));
}

/**
 * @param {number} size
 * @param {Piece[]} pieces
 * @param {Extras} [extras]
 * @returns {SVGElement}
 */
function drawBoard(size, pieces, { strokes = [], areas = [], margin = size / 14 } = {}) {
  /** @type {Square[]} */
  const squares = Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);
  /** @type {(area: Area) => SVGElement} */
  const drawArea = ({ look, covers }) => {
    const outlines = squares.filter(covers).map(([row, column]) => `M${column} ${row}h1v1h-1z`);
    return svgElement("path", { class: look, d: outlines.join("") });
  };
  /** @type {(stroke: Stroke) => SVGElement} */
  const drawStroke = ({ look, through }) => {
    const points = through.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
    return svgElement("polyline", { class: look, points });
  };
  const queens = pieces.filter(({ shape, look }) => shape === "queen" && !["lifted", "waiting"].includes(look));
  const label = `Queens at ${queens.map(({ at }) => `(${at.join(", ")})`).join(" ") || "no square"}`;
  const viewBox = [-margin, -margin, size + margin, size + margin].join(" ");
  return svgElement(
    "svg",
    { class: isLarge(size) ? "board large" : "board", viewBox, role: "img", "aria-label": label },
    svgElement("rect", { class: "light", width: size, height: size }),
    drawArea({ look: "dark", covers: ([row, column]) => (row + column) % 2 === 1 }),
    ...areas.map(drawArea),
    ...strokes.map(drawStroke),
    ...pieces.map(({ shape, look, at: [y, x] }) => svgElement("use", { href: `#${shape}`, class: look, x, y })),
    ...(margin ? [drawNumbers(size, margin)] : []),
  );
}

/**
 * The same on a board's blocked squares, with a disc where a queen is fixed.
 * @param {Sketch} board
 * @param {Piece[]} pieces
 * @param {Extras} [extras]
 * @returns {SVGElement}
 */
function drawOnBoard({ n, queens, blocked }, pieces, extras = {}) {
  const names = new Set(blocked.map(String));
  /** @type {Area[]} */
  const blocks = blocked.length ? [{ look: "blocked", covers: (square) => names.has(String(square)) }] : [];
  return drawBoard(n, [...piecesOn(queens, "disc", "fixed"), ...pieces], { ...extras, areas: [...(extras.areas ?? []), ...blocks] });
}

/** @type {(board: SVGElement, ...caption: (Node | string)[]) => HTMLElement} */
const captioned = (board, ...caption) => element("figure", "", board, element("figcaption", "", ...caption));
