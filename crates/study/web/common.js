"use strict";
/* exported data, byId, element, fillSelect, grouped, drawBoard, squaresOf */

/**
 * @typedef {[row: number, column: number]} Square
 * @typedef {{n: number, recorded: string, steps: number, stepsToFirst: number}} Trace
 * @typedef {{name: string, idea: string, unit: string, findsAll: boolean, traces: Trace[]}} Racer
 * @typedef {{fraction: string, decimal: number}} Chance
 * @typedef {{shape: "queen" | "cross" | "ring" | "frame", look: string, at: Square}} Piece
 * @typedef {{look: string, through: Square[]}} Line
 */

/**
 * @type {{
 *   racers: Racer[],
 *   constructions: {case: string, columns: number[]}[],
 *   splits: {n: number, light: Square[][], dark: Square[][]}[],
 *   classes: number[][][],
 *   odds: {anywhere: Chance, squares: Chance[][]},
 * }}
 */
const data = JSON.parse(byId("data", HTMLScriptElement).text);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {HTMLSelectElement} select
 * @param {(string | number)[]} labels
 * @param {number} [chosen]
 * @returns {void}
 */
function fillSelect(select, labels, chosen = 0) {
  select.replaceChildren(...labels.map((label) => new Option(String(label))));
  select.selectedIndex = chosen;
}

/** @type {(number: number) => string} */
const grouped = (number) => number.toLocaleString("en");

/** @type {(columns: number[]) => Square[]} */
const squaresOf = (columns) => columns.map((column, row) => [row, column]);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * @param {number} size
 * @param {Piece[]} pieces
 * @param {{lines?: Line[], isTaken?: (square: Square) => boolean}} [extras]
 * @returns {SVGElement}
 */
function drawBoard(size, pieces, { lines = [], isTaken = () => false } = {}) {
  /** @type {Square[]} */
  const squares = Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);
  /** @type {(look: string, belongs: (square: Square) => boolean) => SVGElement} */
  const area = (look, belongs) => {
    const outlines = squares.filter(belongs).map(([row, column]) => `M${column} ${row}h1v1h-1z`);
    return svgElement("path", { class: look, d: outlines.join("") });
  };
  const queens = pieces.filter(({ shape, look }) => shape === "queen" && look !== "lifted");
  const label = `Queens at ${queens.map(({ at }) => `(${at.join(", ")})`).join(" ") || "no square"}`;
  const board = svgElement("svg", { class: "board", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label });
  board.append(
    area("dark", ([row, column]) => (row + column) % 2 === 1),
    area("taken", isTaken),
    ...lines.map(({ look, through }) => {
      const points = through.map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
      return svgElement("polyline", { class: look, points });
    }),
    ...pieces.map(({ shape, look, at: [y, x] }) => svgElement("use", { href: `#${shape}`, class: look, x, y })),
  );
  return board;
}
