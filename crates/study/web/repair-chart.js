"use strict";
/* exported drawRepairChart, curveSample, frameAt, lastFrame */

/**
 * `best` is the fewest attacking pairs so far, and `look` picks a curve's colour and dashes.
 * @typedef {{step: number, stepInTrace: number, pairs: number, best: number, queens: Square[], deed: Deed}} Frame
 * @typedef {Omit<RepairRecording, "frames"> & {repairer: Entrant, frames: Frame[], look: number, breeds: boolean}} Run
 */

const CURVE_LOOKS = 6;

/** @type {(run: Run) => string} */
const curveClass = ({ look }) => `curve look-${look % CURVE_LOOKS}`;

/** @type {(run: Run) => SVGElement} */
const curveSample = (run) =>
  svgElement("svg", { class: "sample", viewBox: "0 0 30 10", "aria-hidden": "true" }, svgElement("path", { class: curveClass(run), d: "M0 5H30" }));

/**
 * Attacking pairs against steps. One run takes three steps and another thousands, so the steps are
 * on a log scale.
 * @param {Run[]} runs
 * @param {number} width
 * @returns {{chart: SVGElement, moveCursor: (clock: number) => void}}
 */
function drawRepairChart(runs, width) {
  const HEIGHT = 240;
  const EDGE = { left: 30, right: 16, top: 26, bottom: 44 };
  const MOST_LEVELS = 7;
  const ROOM_FOR_A_TICK = 40;
  /** A population has no one board, so its curve is that of its best. @type {(run: Run, frame: Frame) => number} */
  const plotted = (run, frame) => (run.breeds ? frame.best : frame.pairs);
  const lastStep = Math.max(10, ...runs.map(({ frames }) => frames[frames.length - 1].step));
  const mostPairs = Math.max(1, ...runs.flatMap((run) => run.frames.map((frame) => plotted(run, frame))));
  const pairsApart = Math.ceil(mostPairs / MOST_LEVELS);
  const levels = Array.from({ length: Math.ceil(mostPairs / pairsApart) + 1 }, (_, level) => level * pairsApart);
  const floor = HEIGHT - EDGE.bottom;
  /** @type {(step: number) => number} */
  const x = (step) => EDGE.left + ((width - EDGE.left - EDGE.right) * Math.log1p(step)) / Math.log1p(lastStep);
  /** @type {(pairs: number) => number} */
  const y = (pairs) => floor - ((floor - EDGE.top) * pairs) / levels[levels.length - 1];

  const tickHeads = x(10) - x(5) > ROOM_FOR_A_TICK ? [1, 2, 5] : [1];
  const ticks = [0, ...[1, 10, 100, 1000, 10_000, 100_000, 1_000_000].flatMap((power) => tickHeads.map((head) => head * power))];
  const axes = [
    ...levels.flatMap((pairs) => [
      svgElement("path", { class: "grid", d: `M${EDGE.left} ${y(pairs)}H${width - EDGE.right}` }),
      svgElement("text", { x: EDGE.left / 2 - 2, y: y(pairs) }, String(pairs)),
    ]),
    ...ticks.filter((step) => step <= lastStep).flatMap((step) => [
      svgElement("path", { class: "grid", d: `M${x(step)} ${EDGE.top}V${floor + 4}` }),
      svgElement("text", { x: x(step), y: floor + 16 }, grouped(step)),
    ]),
    svgElement("text", { class: "start", x: 0, y: 8 }, "attacking pairs"),
    svgElement("text", { x: (width + EDGE.left) / 2, y: HEIGHT - 8 }, "steps, on a log scale"),
  ];
  const curves = runs.map((run) => {
    const points = run.frames.map((frame) => `${x(frame.step).toFixed(1)},${y(plotted(run, frame)).toFixed(1)}`);
    return svgElement("polyline", { class: curveClass(run), points: points.join(" ") });
  });
  const cursor = svgElement("g", {});
  const label = "Attacking pairs against steps for each solver; the cards give the figures at each step";
  return {
    chart: svgElement("svg", { class: "chart", viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label }, ...axes, ...curves, cursor),
    moveCursor: (clock) => cursor.replaceChildren(
      svgElement("path", { class: "cursor", d: `M${x(clock)} ${EDGE.top}V${floor}` }),
      ...runs.map((run) => {
        const frame = frameAt(run, clock);
        return svgElement("circle", { class: `${curveClass(run)} dot`, cx: x(frame.step), cy: y(plotted(run, frame)), r: 5 });
      }),
    ),
  };
}

/**
 * The last frame that is kept, up to this step.
 * @type {(run: {frames: Frame[]}, clock: number) => Frame}
 */
const frameAt = ({ frames }, clock) => frames.filter(({ step }) => step <= clock).at(-1) ?? frames[0];

/** @type {(run: Run) => Frame} */
const lastFrame = ({ frames }) => frames[frames.length - 1];
