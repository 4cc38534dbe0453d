"use strict";
/* exported listed, data, byId, element, svgElement, grouped, counted, times, fromDigit, squareOfDigit, named */
/* exported linkTo, lessonOf, solverName, lessonLink, figuresTable, figuresList, moveFocusTo, passingButton, onResize */

/** @type {Data} */
const data = JSON.parse(byId("data", HTMLScriptElement).text);

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** A number beyond those digits is written as the character with this much added to its code. */
const FIRST_OTHER = 0x100;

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
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(number: number) => string} */
const grouped = (number) => number.toLocaleString("en");

/** @type {(number: number, noun: string, plural?: string) => string} */
const counted = (number, noun, plural = `${noun}s`) => `${grouped(number)}\u00a0${number === 1 ? noun : plural}`;

/**
 * A factor above 1, with enough figures that it does not read as 1.
 * @param {number} factor
 * @returns {string}
 */
function times(factor) {
  const decimals = factor >= 10 ? 0 : factor >= 1.1 ? 1 : 3;
  return `${factor.toLocaleString("en", { maximumFractionDigits: decimals })}\u00a0times`;
}

/**
 * The recordings write a number as one character. A dot stands for none, and gives −1.
 * @type {(digit: string) => number}
 */
const fromDigit = (digit) => (digit.charCodeAt(0) < FIRST_OTHER ? DIGITS.indexOf(digit) : digit.charCodeAt(0) - FIRST_OTHER);

/** @type {(digit: string, size: number) => Square} */
const squareOfDigit = (digit, size) => [Math.floor(fromDigit(digit) / size), fromDigit(digit) % size];

/** @type {(square: Square | null) => string} */
const named = (square) => `(${square?.join(",\u00a0")})`;

/**
 * A name that goes on to a new line only before an option.
 * @param {string} name
 * @returns {HTMLElement}
 */
function solverName(name) {
  const parts = name.split(/(?=:)/).map((part) => element("span", "", part));
  return element("code", "name", ...parts);
}

/** @type {(href: string, ...content: (Node | string)[]) => HTMLElement} */
const linkTo = (href, ...content) => Object.assign(element("a", "", ...content), { href });

/**
 * A solver's options are no part of its lesson's name.
 * @type {(name: string) => HTMLElement | null}
 */
const lessonOf = (name) => document.getElementById(`lesson-${name.split(":")[0]}`);

/**
 * A solver's name, which leads to its lesson if it has one.
 * @param {string} name
 * @returns {HTMLElement}
 */
function lessonLink(name) {
  const lesson = lessonOf(name);
  return lesson ? linkTo(`#${lesson.id}`, solverName(name)) : solverName(name);
}

/**
 * @param {string} caption
 * @param {(Node | string)[]} header
 * @param {(Node | string)[][]} rows Each starts with its own heading.
 * @returns {HTMLElement}
 */
function figuresTable(caption, header, rows) {
  /** @type {(scope: string, content: Node | string) => HTMLElement} */
  const heading = (scope, content) => Object.assign(element("th", "", content), { scope });
  const head = element("tr", "", ...header.map((name) => heading("col", name)));
  const body = rows.map(([first, ...cells]) =>
    element("tr", "", heading("row", first), ...cells.map((cell) => element("td", "", cell))));
  const table = element("table", "", element("caption", "", caption), element("thead", "", head), element("tbody", "", ...body));
  return element("div", "figures", table);
}

/**
 * @param {[key: string, label: string, figure: string][]} entries
 * @returns {HTMLElement}
 */
function figuresList(entries) {
  const items = entries.map(([key, label, figure]) => element("div", "", element("dt", "", label), element("dd", key, figure)));
  return element("dl", "", ...items);
}

/**
 * Has the keyboard go on from a part that is no control.
 * @param {Element | null} part
 * @returns {void}
 */
function moveFocusTo(part) {
  if (!(part instanceof HTMLElement)) return;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
}

/**
 * A button in a message that its click replaces. The focus stays where the message was.
 * @param {string} label
 * @param {() => void} act
 * @returns {HTMLElement}
 */
function passingButton(label, act) {
  const made = Object.assign(element("button", "", label), { type: "button" });
  made.addEventListener("click", () => {
    moveFocusTo(made.closest("[role=status]"));
    act();
  });
  return made;
}

/**
 * Charts are drawn at their true width, so that their text keeps its size on a phone.
 * @param {() => void} redraw
 * @returns {void}
 */
function onResize(redraw) {
  let width = document.body.clientWidth;
  addEventListener("resize", () => {
    if (width === document.body.clientWidth) return;
    width = document.body.clientWidth;
    redraw();
  });
}

/**
 * Names in a sentence: "a", "a and b", "a, b and c".
 * @param {(Node | string)[]} names
 * @returns {(Node | string)[]}
 */
function listed(names) {
  return names.flatMap((name, index) => [!index ? "" : index < names.length - 1 ? ", " : " and ", name]);
}
