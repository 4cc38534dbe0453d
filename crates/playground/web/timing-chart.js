"use strict";
/* exported drawTimingChart, timed */

/**
 * A solver's results so far: one for each size, until it drops out.
 * @typedef {{solver: Description, cells: Timing[]}} Row
 */

/** @type {(row: Row) => {seconds: number, work: number, index: number}[]} */
const timed = ({ cells }) => cells.flatMap((cell, index) => (cell.outcome === "timed" ? [{ ...cell, index }] : []));

/**
 * A line for each solver, with a dot at its time for each size.
 * @param {Row[]} rows
 * @param {number[]} sizes
 * @param {number} width
 * @returns {HTMLElement}
 */
function drawTimingChart(rows, sizes, width) {
  const PITCH = 28;
  const EDGE = { left: 126, right: 18, bottom: 26 };
  const ROOM_FOR_A_TICK = 48;
  const powers = rows.flatMap(timed).map(({ seconds }) => Math.log10(seconds));
  const least = Math.floor(Math.min(...powers));
  const most = Math.max(0, Math.ceil(Math.max(...powers)));
  /** @type {(seconds: number) => number} */
  const x = (seconds) => EDGE.left + ((width - EDGE.left - EDGE.right) * (Math.log10(seconds) - least)) / (most - least);
  const floor = rows.length * PITCH;
  const every = Math.ceil(ROOM_FOR_A_TICK / (x(10) - x(1)));
  const axis = Array.from({ length: most - least + 1 }, (_, below) => most - below).flatMap((power) => [
    svgElement("path", { class: "grid", d: `M${x(10 ** power)} 0V${floor + 4}` }),
    ...(power % every ? [] : [svgElement("text", { x: x(10 ** power), y: floor + 16 }, inUnits(10 ** power))]),
  ]);
  const lines = rows.flatMap((row, place) => {
    const y = (place + 0.5) * PITCH;
    const cells = timed(row);
    return [
      svgElement("text", { class: "start solver", x: 0, y }, row.solver.name),
      svgElement("polyline", { class: "span", points: cells.map(({ seconds }) => `${x(seconds)},${y}`).join(" ") }),
      ...cells.map(({ seconds, index }) => svgElement("circle", { class: `size size-${index}`, cx: x(seconds), cy: y, r: 6.5 },
        svgElement("title", {}, `n = ${sizes[index]}: ${inUnits(seconds)}`))),
    ];
  });
  const label = "Each solver's time for each size; the table gives the figures";
  const chart = svgElement("svg", { class: "chart", viewBox: `0 0 ${width} ${floor + EDGE.bottom}`, role: "img", "aria-label": label }, ...axis, ...lines);
  const legend = sizes.map((n, index) => element("span", "", element("span", `size size-${index}`), ` n\u00a0=\u00a0${grouped(n)}`));
  const reading = "Each line of the grid is ten times the one before. The wider apart a solver's dots are, the faster its time grows.";
  return element("figure", "", chart, element("figcaption", "", element("div", "legend", ...legend), reading));
}
