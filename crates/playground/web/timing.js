"use strict";
/* exported setUpTiming */

/** @type {Record<string, number[]>} */
const TIMED_SIZES = { count: [6, 8, 10, 12, 14, 16], one: [8, 16, 24, 32, 100, 1000] };

/** @type {(cell: Timing | undefined, figure: (cell: {seconds: number, work: number}) => string) => string} */
const cellText = (cell, figure) =>
  (cell?.outcome === "timed" ? figure(cell) : cell ? { tooSlow: "too slow", gaveUp: "gave up", refused: "too large", failed: "failed" }[cell.outcome] : "");

/**
 * @param {string} solver
 * @param {string} task
 * @param {number} n
 * @param {AbortSignal} signal
 * @returns {Promise<Timing>}
 */
async function timeOne(solver, task, n, signal) {
  // A solver that shows no steps never looks at the clock, so it is stopped from outside.
  const PATIENCE = 5;
  const deadline = AbortSignal.timeout(1000 * PATIENCE * edition.mostSeconds);
  try {
    return await ask("time", { solver, task, n }, AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (signal.aborted || error instanceof Stopped || !(error instanceof Error)) throw error;
    return deadline.aborted ? { outcome: "tooSlow" } : { outcome: "failed", reason: error.message };
  }
}

/**
 * Who got furthest, and of those who was fastest there.
 * @param {Row[]} rows
 * @returns {Row[]}
 */
function rankRows(rows) {
  /** @type {(row: Row) => {index: number, seconds: number}} */
  const best = (row) => timed(row).at(-1) ?? { index: -1, seconds: 0 };
  return [...rows].sort((a, b) => best(b).index - best(a).index || best(a).seconds - best(b).seconds);
}

/**
 * @param {Row[]} ranked
 * @param {number[]} sizes
 * @returns {HTMLElement}
 */
function concludeTiming([best, ...others], sizes) {
  const top = timed(best).at(-1);
  if (!top) return element("p", "warning", "No solver could be timed.");
  const words = [lessonLink(best.solver.name), ` comes first: ${inUnits(top.seconds)} for n\u00a0=\u00a0${grouped(sizes[top.index])}.`];
  const next = others[0]?.cells[top.index];
  if (next?.outcome === "timed") words.push(" There ", lessonLink(others[0].solver.name), ` takes ${times(next.seconds / top.seconds)} as long.`);
  else words.push(" No other gets that far.");
  return element("p", "conclusion", ...words);
}

/**
  * @param {Row[]} ranked
 * @param {number[]} sizes
 * @param {boolean} canGrow Only a count grows steadily, and only a whole timing can be compared.
 * @returns {HTMLElement[]}
 */
function drawTimingTables(ranked, sizes, canGrow) {
  const header = ["solver", ...sizes.map((n) => `n\u00a0=\u00a0${grouped(n)}`)];
  // Growth rises with n, so every row's is taken between the same two sizes: the last that all reach.
  const last = Math.min(...ranked.map((row) => timed(row).length).filter((reached) => reached > 1)) - 1;
  const showsGrowth = canGrow && last < sizes.length;
  /** @type {(row: Row) => string} */
  const growth = (row) => {
    const [from, to] = timed(row).slice(last - 1);
    return to ? `${((to.seconds / from.seconds) ** (1 / (sizes[last] - sizes[last - 1]))).toFixed(1)}×` : "";
  };
/** @type {(row: Row, figure: Parameters<typeof cellText>[1]) => (Node | string)[]} */
  const line = ({ solver, cells }, figure) => [lessonLink(solver.name), ...sizes.map((_, index) => cellText(cells[index], figure))];
  const seconds = ranked.map((row) => [...line(row, (cell) => inUnits(cell.seconds)), ...(showsGrowth ? [growth(row)] : [])]);
  const work = ranked.flatMap((row) => (row.solver.work_unit ? [[...line(row, (cell) => grouped(cell.work)), row.solver.work_unit]] : []));
  const failures = ranked.flatMap(({ solver, cells }) =>
    cells.flatMap((cell) => (cell.outcome === "failed" ? [element("p", "warning", solverName(solver.name), ` failed: ${cell.reason}.`)] : [])));
  return [...failures, figuresTable("Time", showsGrowth ? [...header, `growth, n\u00a0=\u00a0${sizes[last - 1]} to ${sizes[last]}`] : header, seconds), figuresTable("Work", [...header, "in"], work)];
}

/** @returns {void} */
function setUpTiming() {
  const readTask = menu("measurements-task");
  const outcome = byId("measurements-outcome", HTMLElement);
  const results = byId("measurements-results", HTMLElement);
  /** Times belong to this device, so they are not in the address. @type {Map<string, {rows: Row[], isWhole: boolean}>} */
  const measured = new Map();
  let isAsked = false;
  byId("measurements-start", HTMLElement).addEventListener("click", () => {
    isAsked = true;
    address.draw();
  });
  byId("measurements-method", HTMLElement).textContent =
    `A solver is too slow, and drops out, when a run takes over ${inUnits(edition.mostSeconds)} while its work is being counted. Times are taken without that counting, on one core and with the seed 0.`;
  const absent = byId("absent", HTMLElement);
  for (const name of absent.querySelectorAll("code")) {
    lessonOf(name.textContent ?? "")?.querySelector("h3")?.after(element("p", "status", absent.textContent ?? ""));
  }

  /** @type {(task: string) => void} */
  const show = (task) => {
    const { rows, isWhole } = measured.get(task) ?? { rows: [], isWhole: false };
    const ranked = isWhole ? rankRows(rows) : rows;
    const card = element("div", "card");
    if (isWhole) outcome.replaceChildren(concludeTiming(ranked, TIMED_SIZES[task]));
    const caveat = isWhole ? [] : [element("p", "status incomplete", "This timing is not complete, so the solvers are not ranked.")];
    const tables = drawTimingTables(ranked, TIMED_SIZES[task], isWhole && task === "count");
    results.replaceChildren(...(rows.length ? [...caveat, card, ...tables] : []));
    const room = card.appendChild(element("div", ""));
    if (rows.flatMap(timed).length) room.append(drawTimingChart(ranked, TIMED_SIZES[task], room.clientWidth));
    fitTables();
  };

  /** @type {(task: string, signal: AbortSignal) => Promise<void>} */
  const measure = async (task, signal) => {
    const solvers = (await ask("solvers", {}, signal)).filter(({ tasks }) => tasks.includes(task));
    /** @type {Row[]} */
    const rows = solvers.map((solver) => ({ solver, cells: [] }));
    measured.set(task, { rows, isWhole: false });
    for (const [index, n] of TIMED_SIZES[task].entries()) {
      for (const row of rows.filter((row) => timed(row).length === index)) {
        row.cells.push(await timeOne(row.solver.name, task, n, signal));
        show(task);
      }
    }
    measured.set(task, { rows, isWhole: true });
    show(task);
  };

  address.follow("measurements", (signal) => {
    const task = readTask([["count", "count the solutions"], ["one", "find one solution"]], "count");
    outcome.replaceChildren();
    if (isAsked) {
      measured.delete(task);
      meanwhile(outcome, signal, () => measure(task, signal).catch((error) => {
        if (!(error instanceof Stopped)) throw error;
        outcome.replaceChildren(element("p", "stopped", "You stopped the timing."));
      }));
    }
    isAsked = false;
    return () => show(task);
  });
}
