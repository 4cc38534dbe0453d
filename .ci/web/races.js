// Holds what the lanes of a race show against `nqueens trace`.
import assert from "node:assert/strict";
import { nqueens } from "./browser.js";

export const lanes = (page, race, keys) => page.$$eval(`#${race} .lane`, (lanes, keys) => lanes.map((lane) => ({
  solver: lane.querySelector("h3").textContent,
  queens: [...lane.querySelectorAll("use.queen")].map((queen) => `${queen.getAttribute("y")},${queen.getAttribute("x")}`).sort(),
  figures: keys.map((key) => lane.querySelector(`dd.${key}`).textContent.replaceAll(",", "")),
})), keys);

const traces = new Map();
const { solvers } = JSON.parse(nqueens("solvers", "--json"));

/** `job` is what `trace` takes besides the solver. Only a random solver is given its seed. */
function traceOf(job, solver) {
  const { takes } = solvers.find(({ name }) => name === solver.split(":")[0]);
  return trace(...(takes.includes("--seed") ? job : job.replace(/ --seed \d+/, "")).split(" "), "-s", solver);
}

export function trace(...words) {
  const key = words.join(" ");
  if (!traces.has(key)) traces.set(key, nqueens("trace", ...words, "--json").trim().split("\n").map(JSON.parse));
  return traces.get(key);
}

function queensAfter(lines) {
  const queens = new Set();
  for (const { kind, square } of lines) {
    if (kind === "place") queens.add(String(square));
    if (kind === "lift") queens.delete(String(square));
  }
  return [...queens].sort();
}

export async function assertRace(page, job, clock) {
  const shown = await lanes(page, "race", ["tried", "placed", "backtracks", "solutions"]);
  assert.ok(shown.length >= 2 && shown.length <= 4);
  const expected = shown.map(({ solver }) => {
    const lines = traceOf(job, solver).filter(({ step }) => step <= clock);
    const { tried, placed, backtracks, solutions } = lines.at(-1);
    const counted = lines.findLast(({ kind }) => kind === "weigh")?.counted ?? solutions;
    return { solver, queens: queensAfter(lines), figures: [tried, placed, backtracks, counted] };
  });
  assert.deepEqual(shown, expected, `step ${clock}`);
}

export async function assertRepairs(page, job, clock) {
  const shown = await lanes(page, "repair", ["pairs", "traced"]);
  assert.ok(shown.length >= 2);
  for (const { solver, queens, figures } of shown) {
    const lines = traceOf(job, solver);
    const steps = lines.filter(({ kind }) => ["start", "move", "swap", "individual"].includes(kind));
    const step = steps[Math.min(clock, steps.length - 1)];
    // A move lifts and places one queen, and a swap two, just after it is announced.
    const carriedOut = step.taken ? { move: 2, swap: 4 }[step.kind] : 0;
    assert.deepEqual(queens, queensAfter(lines.slice(0, lines.indexOf(step) + 1 + carriedOut)), `${solver} at ${clock}`);
    assert.deepEqual(figures, [String(step.taken ? step.pairs_if_taken : step.pairs), String(step.step)], `${solver} at ${clock}`);
  }
  assert.equal(await page.locator("#repair-chart polyline").count(), shown.length);
}
