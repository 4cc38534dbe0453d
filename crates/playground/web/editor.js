"use strict";
/* exported Editor, readSquares, writeSquares, without, toggled, describeAttacks */

/** @type {(squares: Square[]) => string} */
const writeSquares = (squares) => squares.join(" ");

/**
 * The squares of a setting such as `0,3+2,5`.
 * @param {string} key
 * @param {number} size
 * @param {Square[]} [taken] Those that it may not name.
 * @returns {Square[]}
 */
function readSquares(key, size, taken = []) {
  /** @type {(text: string) => Square[]} */
  const parse = (text) => [...new Set(text.split(" "))].filter(Boolean).map((pair) => /** @type {Square} */ (pair.split(",").map(Number)));
  /** @type {(text: string) => boolean} */
  const fits = (text) => text.split(" ").every((pair) => /^(0|[1-9]\d?),(0|[1-9]\d?)$/.test(pair)) &&
    parse(text).every((square) => Math.max(...square) < size && !isAmong(square, taken));
  return parse(address.read(key, fits, ""));
}

/** @type {(squares: Square[], square: Square) => Square[]} */
const without = (squares, square) => squares.filter((other) => !isAmong(other, [square]));

/** @type {(squares: Square[], square: Square) => Square[]} */
const toggled = (squares, square) => (isAmong(square, squares) ? without(squares, square) : [...squares, square]);

/**
 * @param {Square[]} queens
 * @returns {string} Empty if there is no attack.
 */
function describeAttacks(queens) {
  const pairs = attackingPairs(queens);
  const others = pairs.length > 1 ? ` That is one of ${counted(pairs.length, "attacking pair")}.` : "";
  return pairs.length ? `${named(pairs[0][0])} and ${named(pairs[0][1])} attack each other.${others}` : "";
}

/**
 * @typedef {"click" | "queen" | "block" | "empty"} Act
 * @typedef {object} Picture
 * @property {Sketch} board
 * @property {Square[]} [placed] Queens besides the fixed ones.
 * @property {Piece[]} [pieces]
 * @property {Area[]} [areas]
 * @property {number[][]} [through] The solutions through each square.
 */

/** A board that takes clicks and keys. An unseen grid lies over its picture. */
class Editor {
  /** @type {Record<string, Act>} */
  static ACTS = { " ": "click", enter: "click", q: "queen", b: "block", delete: "empty", backspace: "empty" };
  /** The share of the width that the numbers of the rows take. */
  static MARGIN = 0.05;
  /** A heap of queens has far more attacks than can be told apart. */
  static MOST_ATTACKS = 300;

  /** @type {HTMLElement[][]} */
  cells = [];

  /**
   * @param {string} id
   * @param {(square: Square, act: Act) => void} act
   */
  constructor(id, act) {
    this.act = act;
    this.picture = element("div", "");
    this.picture.setAttribute("aria-hidden", "true");
    this.grid = element("div", "squares");
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-label", "The board");
    this.grid.setAttribute("aria-describedby", `${id}-keys`);
    this.grid.style.inset = `${100 * Editor.MARGIN}% 0 0 ${100 * Editor.MARGIN}%`;
    byId(id, HTMLElement).append(this.picture, this.grid);
  }

  /**
   * @param {number} size
   * @returns {void}
   */
  layOut(size) {
    this.cells = Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => this.makeCell([row, column])));
    this.cells[0][0].tabIndex = 0;
    const rows = this.cells.map((cells) => element("div", "", ...cells));
    rows.forEach((row) => row.setAttribute("role", "row"));
    this.grid.style.setProperty("--size", String(size));
    this.grid.replaceChildren(...rows);
  }

  /**
   * @param {Square} square
   * @returns {HTMLElement}
   */
  makeCell(square) {
    const cell = Object.assign(element("div", ""), { tabIndex: -1 });
    cell.setAttribute("role", "gridcell");
    cell.addEventListener("click", () => this.act(square, "click"));
    cell.addEventListener("keydown", (event) => this.press(event, square));
    // The Tab key stops at one square only: the one that last had the focus.
    cell.addEventListener("focus", () => {
      this.grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
      cell.tabIndex = 0;
    });
    return cell;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Square} square
   * @returns {void}
   */
  press(event, [row, column]) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    /** @type {Record<string, Square>} */
    const moves = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, this.cells.length - 1],
    };
    const move = moves[event.key];
    const act = Editor.ACTS[event.key.toLowerCase()];
    if (move || act) event.preventDefault();
    if (move) this.cells[move[0]]?.[move[1]]?.focus();
    else if (act && !event.repeat) this.act([row, column], act);
  }

  /**
   * @param {Picture} picture
   * @returns {void}
   */
  show({ board, placed = [], pieces = [], areas = [], through }) {
    if (this.cells.length !== board.n) this.layOut(board.n);
    const queens = [...board.queens, ...placed];
    /** @type {(square: Square) => string} */
    const stateOf = (square) => {
      if (isAmong(square, queens)) return isAmong(square, placed) ? "your queen" : "fixed queen";
      if (isAmong(square, board.blocked)) return "blocked";
      return queens.some((queen) => attacks(queen, square)) ? "attacked" : "safe";
    };
    const squares = this.cells.flatMap((cells, row) => cells.map((cell, column) =>
      ({ cell, at: /** @type {Square} */ ([row, column]), state: stateOf([row, column]), solutions: through?.[row][column] })));
    const most = Math.max(1, ...squares.filter(({ state }) => state === "safe").map(({ solutions }) => solutions ?? 0));
    for (const { cell, at, state, solutions } of squares) {
      const isCounted = state === "safe" && solutions !== undefined;
      cell.title = `${named(at)}: ${state}${isCounted ? `, in ${counted(solutions, "solution")}` : ""}`;
      cell.setAttribute("aria-label", cell.title);
      cell.replaceChildren(isCounted ? this.figure(solutions, most) : "");
    }
    const attacked = squares.filter(({ state }) => state === "attacked").map(({ at }) => at);
    const strokes = attackingPairs(queens).slice(0, Editor.MOST_ATTACKS).map((pair) => ({ look: "attack", through: pair }));
    const margin = (board.n * Editor.MARGIN) / (1 - Editor.MARGIN);
    const all = [...piecesOn(attacked, "dot", "attacked"), ...piecesOn(queens, "queen"), ...pieces];
    this.picture.replaceChildren(drawOnBoard(board, all, { areas, strokes, margin }));
  }

  /**
   * @param {number} solutions
   * @param {number} most
   * @returns {HTMLElement}
   */
  figure(solutions, most) {
    const short = solutions.toLocaleString("en", { notation: "compact", maximumSignificantDigits: solutions < 1000 ? 3 : 2 });
    const figure = element("span", solutions ? "through" : "through none", isLarge(this.cells.length) ? "" : short);
    figure.style.setProperty("--heat", String(solutions / most));
    return figure;
  }
}
