"use strict";
/* exported setUpRepair */

/**
 * @param {PackedFrame[]} packed
 * @returns {Frame[]}
 */
function unpackFrames(packed) {
  /** @type {Square[]} */
  let queens = [];
  let best = Infinity;
  return packed.map(([step, pairs, columns, ...deed]) => {
    if (columns) queens = squaresOf([...columns].map(fromDigit));
    best = Math.min(best, pairs);
    return { step, pairs, best, queens, deed };
  });
}

/**
 * @param {Frame} frame
 * @returns {string}
 */
function describeDeed({ step, deed }) {
  if (deed[0] === "s") return step === 0 ? "Starts from this board." : "Was stuck, and starts afresh from this board.";
  if (deed[0] === "i") {
    const [, parents, mutated] = deed;
    if (!parents) return "Adds a random board to its population.";
    return `Breeds a child from boards with ${parents[0]} and ${counted(parents[1], "attacking pair")}${mutated ? ", and mutates it" : ""}.`;
  }
  const [, queens, taken, before, after, chance] = deed;
  const [[row, column, newColumn], partner] = queens;
  const what = partner ? `the columns of ${named([row, column])} and ${named([partner[0], partner[1]])}` : `${named([row, column])} to ${named([row, newColumn])}`;
  const verb = partner ? (taken ? "Swaps" : "Does not swap") : taken ? "Moves" : "Does not move";
  const effect = `${taken ? "the pairs go" : "the pairs would go"} from ${before} to ${after}`;
  if (chance === null) return `${verb} ${what}: ${taken && before === after ? `the pairs stay at ${after}` : effect}.`;
  const percent = chance < 1000 ? "under 0.1" : (chance / 10_000).toLocaleString("en", { maximumSignificantDigits: 2 });
  return `${verb} ${what}: ${effect}. Its chance was ${percent}%.`;
}

/**
 * @param {Frame} frame
 * @returns {SVGElement}
 */
function drawFrame({ queens, pairs, deed }) {
  const pieces = piecesOn(queens, "queen");
  /** @type {Stroke[]} */
  const strokes = attackingPairs(queens).map((through) => ({ look: "attack", through }));
  if (deed[0] === "c") {
    const [, moving, taken] = deed;
    for (const [row, column, newColumn] of moving) {
      strokes.push({ look: "way", through: [[row, column], [row, newColumn]] });
      pieces.push(taken ? { shape: "queen", look: "lifted", at: [row, column] } : { shape: "cross", look: "cross", at: [row, newColumn] });
      pieces.push({ shape: "frame", look: "frame", at: [row, taken ? newColumn : column] });
    }
  }
  if (pairs === 0) pieces.push(...piecesOn(queens, "frame", "solved"));
  return drawBoard(queens.length, pieces, { strokes, margin: laneMargin(queens.length) });
}

/**
 * @param {Run} run
 * @returns {{card: HTMLElement, show: (clock: number) => void}}
 */
function makeRepairLane(run) {
  const { repairer } = run;
  const last = lastFrame(run);
  const heading = [element("h3", "", curveSample(run), lessonLink(repairer.name)), element("p", "aside", repairer.idea)];
  const card = element("article", "lane", ...heading);
  /** @type {(clock: number) => void} */
  const show = (clock) => {
    const frame = frameAt(run, clock);
    const isDone = frame === last;
    const isBehind = !isDone && frame.step < clock;
    const gap = `This search is too long to record in full. Here it is at step ${grouped(frame.step)}.`;
    const remark = frame.step === run.stuck ? " No move removes a pair: it is stuck." : frame.step === run.escape ? " No move could remove a pair: this is its way out." : "";
    const outcome = `${last.pairs ? "Gave up after" : "✓ Solved in"} ${counted(last.step, "step")}`;
    card.className = `lane ${isDone ? "finished" : isBehind ? "behind" : ""}`;
    while (card.children.length > heading.length) card.lastChild?.remove();
    card.append(
      drawFrame(frame),
      element("p", "doing", isBehind ? gap : describeDeed(frame) + remark),
      element("p", "standing", isDone ? outcome : "So far"),
      figuresList([
        ["pairs", "attacking pairs", grouped(frame.pairs)],
        ["best", "fewest so far", grouped(frame.best)],
      ]),
    );
  };
  return { card, show };
}

/**
 * @param {Entrant[]} repairers
 * @returns {void}
 */
function setUpRepair(repairers) {
  const CLOCK_SETTINGS = ["repair-step", "repair-speed"];
  const readRepairers = tickBoxes("repair-solvers", repairers, CURVE_LOOKS, CLOCK_SETTINGS);
  const readSize = menu("repair-n", CLOCK_SETTINGS);
  const readSeed = menu("repair-seed", CLOCK_SETTINGS);
  /** @type {((clock: number) => void)[]} */
  let views = [];
  /** @type {(clock: number) => void} */
  let moveCursor = () => {};
  const clock = new Clock("repair", (step) => [...views, moveCursor].forEach((show) => show(step)));

  address.follow("repair", async (signal) => {
    const n = Number(readSize(data.offer.repairSizes.map((n) => [n]), 8));
    const seed = Number(readSeed(data.offer.seeds.map((seed) => [seed]), 0));
    const runs = await Promise.all(readRepairers().map(async (repairer) => {
      const solver = repairer.name;
      const [recording, survey] = await Promise.all([ask({ kind: "repair", solver, n, seed }, signal), ask({ kind: "survey", solver, n }, signal)]);
      const frames = unpackFrames(recording.frames);
      return { ...recording, repairer, frames, survey, look: repairers.indexOf(repairer), breeds: frames[0].deed[0] === "i" };
    }));
    const cards = runs.map(makeRepairLane);
    views = cards.map(({ show }) => show);
    byId("repair-lanes", HTMLElement).replaceChildren(...cards.map(({ card }) => card));
    byId("repair-moments", HTMLElement).replaceChildren(...drawMoments(runs));
    byId("repair-verdict", HTMLElement).replaceChildren(...drawRepairVerdict(runs, n));
    const legend = runs.map((run) => element("span", "", curveSample(run), " ", solverName(run.repairer.name), run.breeds ? ", best so far" : ""));
    byId("repair-legend", HTMLElement).replaceChildren(...legend);
    const ends = runs.map(lastFrame);
    clock.set(Math.max(...ends.map(({ step }) => step)), ends.filter(({ pairs }) => pairs === 0).map(({ step }) => step), signal);

    return () => {
      const place = byId("repair-chart", HTMLElement);
      const drawn = drawRepairChart(runs, place.clientWidth);
      place.replaceChildren(drawn.chart);
      moveCursor = drawn.moveCursor;
      moveCursor(Math.floor(clock.time));
    };
  });
}
