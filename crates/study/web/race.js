"use strict";
/* exported setUpRace */

/**
 * @param {Step} step
 * @returns {string}
 */
function describeStep(step) {
  const square = named(step.square);
  const attacker = named(step.attacker);
  return {
    try: step.attacker ? `Tries ${square}: attacked by ${attacker}.` : `Tries ${square}: safe.`,
    known: `Tries ${square}: still attacked by ${attacker}, so no check is needed.`,
    recheck: `Checks ${square} only against the queens that have moved: ${step.attacker ? `attacked by ${attacker}` : "safe"}.`,
    blocked: `Tries ${square}: blocked.`,
    test: step.attacker ? `Tests the board: ${attacker} attacks ${square}.` : "Tests the board: no attack.",
    place: `Places a queen on ${square}.`,
    lift: `Lifts the queen from ${square}.`,
    solution: "A solution.",
    work: "Works off the board.",
  }[step.kind];
}

/**
 * @param {Note[]} notes The reasons of one step. Of many strikes, only the first is told.
 * @param {number} size
 * @returns {string[]}
 */
function describeNotes(notes, size) {
  const strikes = notes.filter(([, kind]) => kind === "strike");
  const others = notes.filter(([, kind]) => kind !== "strike").map(describeNote);
  if (!strikes.length) return others;
  const [[, , number, line]] = strikes;
  const more = strikes.length > 1 ? ` Then ${counted(strikes.length - 1, "more square")} ${strikes.length > 2 ? "lose their" : "loses its"} support.` : "";
  return [`Strikes out ${named(squareOfNumber(number, size))}: it attacks all that is left in row\u00a0${line?.[1]}.${more}`, ...others];
}

/** @type {(number: number, size: number) => Square} */
const squareOfNumber = (number, size) => [Math.floor(number / size), number % size];

/**
 * @param {Note} note
 * @returns {string}
 */
function describeNote([, kind, amount, line]) {
  const where = line?.join("\u00a0");
  switch (kind) {
    case "choose":
      return `Next comes ${where}: it has ${counted(amount, "safe square")}, the fewest.`;
    case "draw":
      return `Next comes a random pick from the ${counted(amount, "safe square")} of ${where}.`;
    case "dead-end":
      return `A dead end: ${where} has no safe square left.`;
    case "weigh":
      return amount ? `With its turned and mirrored images it counts as ${amount}.` : "It counts as 0, since an image of it counts for both.";
    case "jump":
      return `Row\u00a0${amount} has run out of squares. ${where ? `It jumps back to ${where}: the queens between are not to blame.` : "No queen is to blame, so the search ends."}`;
    case "restart":
      return "Gives this attempt up.";
    default:
      return "";
  }
}

/**
 * @param {Sketch} board
 * @param {Scene} scene
 * @returns {SVGElement}
 */
function drawScene(board, { queens, last, notes }) {
  const waiting = board.queens.filter((fixed) => !isAmong(fixed, queens));
  const pieces = [...piecesOn(waiting, "queen", "waiting"), ...piecesOn(queens, "queen")];
  const { kind, square: at, attacker } = last ?? {};
  if (kind === "solution") {
    pieces.push(...piecesOn(queens, "frame", "solved"));
  } else if (at && (attacker || kind === "blocked")) {
    pieces.push({ shape: "cross", look: attacker ? "cross" : "cross pale", at });
  } else if (at && (kind === "try" || kind === "recheck")) {
    pieces.push({ shape: "ring", look: "ring", at });
  } else if (at) {
    pieces.push(kind === "lift" ? { shape: "queen", look: "lifted", at } : { shape: "frame", look: "frame", at });
  }
  /** @type {Area[]} */
  const areas = [];
  const struck = notes.filter(([, reason]) => reason === "strike").map(([, , number]) => squareOfNumber(number, board.n));
  pieces.push(...piecesOn(struck, "cross"));
  for (const [, reason, choices, line] of notes) {
    if (!line || reason === "strike") continue;
    const [direction, index] = line;
    areas.push({ look: choices ? "chosen" : "emptied", covers: (square) => square[direction === "row" ? 0 : 1] === index });
    /** @type {Square[]} */
    const squares = Array.from({ length: board.n }, (_, along) => (direction === "row" ? [index, along] : [along, index]));
    const safe = squares.filter((square) => isSafe(square, board, queens));
    // A ring on each safe square would be too many if some of them have been struck out.
    if (reason !== "jump" && (!choices || safe.length === choices)) pieces.push(...(choices ? piecesOn(safe, "ring") : piecesOn(squares, "cross")));
  }
  const strokes = at && attacker ? [{ look: "attack", through: [attacker, at] }] : [];
  return drawOnBoard(board, pieces, { areas, strokes, margin: laneMargin(board.n) });
}

/**
 * @param {Lane} lane
 * @returns {string}
 */
function describeOutcome({ playback: { trace, finish }, hasArrived }) {
  const steps = counted(finish.step, "step");
  if (!hasArrived) return `${trace.ending === "cut" ? "Cut off" : "Gave up"} after ${steps}`;
  return trace.first ? `✓ Done in ${steps}` : `✓ No solution, shown in ${steps}`;
}

/**
 * A lane's card. Its heading stays, so that its link keeps the focus while the race goes on.
 * @param {Lane} lane
 * @param {Sketch} board
 * @param {Excerpts<Playback>} excerpts
 * @returns {{card: HTMLElement, show: (clock: number) => void}}
 */
function makeLane(lane, board, excerpts) {
  const { racer, playback, hasArrived } = lane;
  const { trace, finish } = playback;
  const heading = [element("h3", "", lessonLink(racer.name)), element("p", "aside", racer.idea)];
  const card = element("article", "lane", ...heading);
  /** @type {[key: keyof Totals, label: string][]} */
  const labels = [["tried", `${racer.unit} tried`], ["attacked", "… in vain"], ["placed", "queens placed"], ["backtracks", "queens lifted"], ["solutions", "solutions"]];
  if (trace.habits.weighs) labels.push(["met", "… seen on the board"]);
  // Each solution that is listed is a milestone, so their number holds even when the rest is behind.
  const alwaysExact = finish.totals.met <= trace.solutionSteps.length ? ["solutions", "met"] : [];

  /** @type {(clock: number) => void} */
  const show = (clock) => {
    const isLate = clock > playback.lastRecorded && clock < finish.step;
    const scene = ((isLate && excerpts.around(clock)) || playback).at(clock);
    const isDone = scene.step === finish.step;
    const isBehind = !isDone && scene.step < clock;
    const isExhausted = isDone && hasArrived && racer.findsAll && finish === trace.last && scene.last?.kind !== "solution";
    const story = [scene.last ? describeStep(scene.last) : "", ...describeNotes(scene.notes, board.n)].join(" ").trim();
    const caption = isExhausted ? "Nothing is left to try." : story || (clock ? "" : "Ready.");
    /** @type {(key: keyof Totals) => string} */
    const figure = (key) => (isBehind && !alwaysExact.includes(key) ? "≥\u00a0" : "") + grouped(scene.totals[key]);
    card.className = `lane ${isDone && hasArrived ? "finished" : isBehind ? "behind" : ""}`;
    while (card.children.length > heading.length) card.lastChild?.remove();
    card.append(
      drawScene(board, scene),
      element("p", "doing", isBehind ? excerpts.excuse(scene.step) : caption),
      element("p", "standing", isDone ? describeOutcome(lane) : "So far"),
      figuresList(labels.map(([key, label]) => [key, label, figure(key)])),
    );
  };
  return { card, show };
}

/**
 * @param {Entrant[]} racers
 * @returns {void}
 */
function setUpRace(racers) {
  const MOST_LANES = 4;
  const CLOCK_SETTINGS = ["race-step", "race-speed"];
  const boxes = new TickBoxes("race-solvers", racers, MOST_LANES, CLOCK_SETTINGS);
  const readBoard = boardMenu("race-n", CLOCK_SETTINGS);
  const readGoal = menu("race-goal", CLOCK_SETTINGS);
  const readSeed = seedControl("race-seed", CLOCK_SETTINGS);
  /** @type {((clock: number) => void)[]} */
  let views = [];
  const clock = new Clock("race", (step) => views.forEach((show) => show(step)));

  address.follow("race", async (signal) => {
    const board = readBoard(data.offer.searchSizes, 6);
    const wantsAll = readGoal([["first", "one solution"], ["all", "all solutions"]], "first") === "all";
    const ticked = boxes.read({ wantsAll, isPlain: isPlain(board) });
    const seed = readSeed();
    byId("race-luck", HTMLElement).hidden = !ticked.some(({ isRandom }) => isRandom);
    /** @type {(racer: Entrant, from: number) => Promise<Trace>} */
    const record = ({ name, isRandom }, from) => ask("search", { solver: name, board, seed: isRandom ? seed : "0", wantsOne: !wantsAll, from }, signal);
    const lanes = await Promise.all(ticked.map(async (racer) => {
      const trace = await record(racer, 0);
      const first = wantsAll ? null : trace.first;
      return { racer, playback: new Playback(trace, first ?? trace.last), hasArrived: Boolean(first) || trace.ending === "done" };
    }));
    const cards = lanes.map((lane) => {
      const { lastRecorded, finish } = lane.playback;
      return makeLane(lane, board, new Excerpts(clock, lastRecorded, async (from) => new Playback(await record(lane.racer, from), finish)));
    });
    const { bars, fillTo } = drawBars(lanes);
    views = [...cards.map(({ show }) => show), fillTo];
    for (const entry of document.querySelectorAll("#race .key .given")) entry.toggleAttribute("hidden", isPlain(board));
    byId("race-lanes", HTMLElement).classList.toggle("large", isLarge(board.n));
    byId("race-lanes", HTMLElement).replaceChildren(...cards.map(({ card }) => card));
    byId("race-bars", HTMLElement).replaceChildren(...bars);
    byId("race-verdict", HTMLElement).replaceChildren(...drawVerdict(lanes, wantsAll));
    clock.set(
      Math.max(0, ...lanes.map(({ playback }) => playback.finish.step)),
      lanes.flatMap(({ playback: { trace, finish } }) => trace.solutionSteps.filter((step) => step <= finish.step)),
      signal,
    );
  });
}
