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
  return packed.map(([step, stepInTrace, pairs, columns, ...deed]) => {
    if (columns) queens = squaresOf([...columns].map(fromDigit));
    best = Math.min(best, pairs);
    return { step, stepInTrace, pairs, best, queens, deed };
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
 * @param {Excerpts<{frames: Frame[]}>} excerpts
 * @returns {{card: HTMLElement, show: (clock: number) => void}}
 */
function makeRepairLane(run, excerpts) {
  const { repairer } = run;
  const last = lastFrame(run);
  const heading = [element("h3", "", curveSample(run), lessonLink(repairer.name)), element("p", "aside", repairer.idea)];
  const card = element("article", "lane", ...heading);
  /** @type {(clock: number) => void} */
  const show = (clock) => {
    const isLate = clock > run.whole && clock < last.step;
    const frame = frameAt((isLate && excerpts.around(clock)) || run, clock);
    const isDone = frame === last;
    const isBehind = !isDone && frame.step < clock;
    const remark = frame.step === run.stuck ? " No move removes a pair: it is stuck." : frame.step === run.escape ? " No move could remove a pair: this is its way out." : "";
    const outcome = `${!last.pairs ? "✓ Solved in" : run.ending === "cut" ? "Cut off after" : "Gave up after"} ${counted(last.step, "step")}`;
    card.className = `lane ${isDone && !last.pairs ? "finished" : isBehind ? "behind" : ""}`;
    while (card.children.length > heading.length) card.lastChild?.remove();
    card.append(
      drawFrame(frame),
      element("p", "doing", isBehind ? excerpts.excuse(frame.step) : describeDeed(frame) + remark),
      element("p", "standing", isDone ? outcome : "So far"),
      figuresList([
        ["pairs", "attacking pairs", grouped(frame.pairs)],
        ["best", "fewest so far", grouped(frame.best)],
        ["traced", "its number in trace", grouped(frame.stepInTrace)],
      ]),
      element("p", "aside columns", "Columns: ", element("code", "", frame.queens.map(([, column]) => column).join(" "))),
    );
  };
  return { card, show };
}

/**
 * Asks for one survey at a time, so that the race itself need not wait for a solver.
 * @param {Run[]} runs
 * @param {Sketch} board
 * @param {AbortSignal} signal
 * @returns {void}
 */
function survey(runs, board, signal) {
  const place = byId("repair-survey", HTMLElement);
  place.replaceChildren(element("p", "aside", "One run is partly luck, so other seeds are being tried…"));
  meanwhile(place, signal, async () => {
    const surveys = [];
    for (const { repairer } of runs) surveys.push(await ask("survey", { solver: repairer.name, board }, signal));
    place.replaceChildren(...drawSurveys(runs, surveys, board.n));
  });
}

/**
 * @param {Entrant[]} repairers
 * @returns {void}
 */
function setUpRepair(repairers) {
  const CLOCK_SETTINGS = ["repair-step", "repair-speed"];
  const boxes = new TickBoxes("repair-solvers", repairers, CURVE_LOOKS, CLOCK_SETTINGS);
  const readSize = menu("repair-n", CLOCK_SETTINGS);
  const readSeed = seedControl("repair-seed", CLOCK_SETTINGS);
  /** @type {((clock: number) => void)[]} */
  let views = [];
  /** @type {(clock: number) => void} */
  let moveCursor = () => {};
  const clock = new Clock("repair", (step) => [...views, moveCursor].forEach((show) => show(step)));

  address.follow("repair", async (signal) => {
    const board = emptyBoard(Number(readSize(data.offer.repairSizes.map((n) => [n]), 8)));
    const seed = readSeed();
    /** @type {(repairer: Entrant, from: number) => Promise<Omit<RepairRecording, "frames"> & {frames: Frame[]}>} */
    const record = async ({ name }, from) => {
      const recording = await ask("repair", { solver: name, board, seed, from }, signal);
      if (recording.frames.length === 0) throw new Error(`${name} gives up before its first board`);
      return { ...recording, frames: unpackFrames(recording.frames) };
    };
    const runs = await Promise.all(boxes.read().map(async (repairer, look) => {
      const recording = await record(repairer, 0);
      return { ...recording, repairer, look, breeds: recording.frames[0].deed[0] === "i" };
    }));
    const cards = runs.map((run) => makeRepairLane(run, new Excerpts(clock, run.whole, (from) => record(run.repairer, from))));
    views = cards.map(({ show }) => show);
    byId("repair-lanes", HTMLElement).classList.toggle("large", isLarge(board.n));
    byId("repair-lanes", HTMLElement).replaceChildren(...cards.map(({ card }) => card));
    byId("repair-moments", HTMLElement).replaceChildren(...drawMoments(runs));
    byId("repair-verdict", HTMLElement).replaceChildren(...drawRepairVerdict(runs));
    survey(runs, board, signal);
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
