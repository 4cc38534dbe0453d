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
    test: step.attacker ? `Tests the board: ${attacker} attacks ${square}.` : "Tests the board: no attack.",
    place: `Places a queen on ${square}.`,
    lift: `Lifts the queen from ${square}.`,
    solution: "A solution.",
    work: "Works off the board.",
  }[step.kind];
}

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
    case "restart":
      return "Gives this attempt up.";
    default:
      return "";
  }
}

/**
 * @param {number} size
 * @param {Scene} scene
 * @returns {SVGElement}
 */
function drawScene(size, { queens, last, notes }) {
  const pieces = piecesOn(queens, "queen");
  const { kind, square: at, attacker } = last ?? {};
  if (kind === "solution") {
    pieces.push(...piecesOn(queens, "frame", "solved"));
  } else if (at && attacker) {
    pieces.push({ shape: "cross", look: "cross", at });
  } else if (at && kind === "try") {
    pieces.push({ shape: "ring", look: "ring", at });
  } else if (at) {
    pieces.push(kind === "lift" ? { shape: "queen", look: "lifted", at } : { shape: "frame", look: "frame", at });
  }
  /** @type {Area[]} */
  const areas = [];
  for (const [, , choices, line] of notes) {
    if (!line) continue;
    const [direction, index] = line;
    areas.push({ look: choices ? "chosen" : "emptied", covers: (square) => square[direction === "row" ? 0 : 1] === index });
    /** @type {Square[]} */
    const squares = Array.from({ length: size }, (_, along) => (direction === "row" ? [index, along] : [along, index]));
    const safe = squares.filter((square) => !queens.some((queen) => attacks(queen, square)));
    pieces.push(...(choices ? piecesOn(safe, "ring") : piecesOn(squares, "cross")));
  }
  const strokes = at && attacker ? [{ look: "attack", through: [attacker, at] }] : [];
  return drawBoard(size, pieces, { areas, strokes, margin: laneMargin(size) });
}

/**
 * A lane's card. Its heading stays, so that its link keeps the focus while the race goes on.
 * @param {Lane} lane
 * @returns {{card: HTMLElement, show: (clock: number) => void}}
 */
function makeLane({ racer, playback }) {
  const { trace, finish } = playback;
  const heading = [element("h3", "", lessonLink(racer.name)), element("p", "aside", racer.idea)];
  const card = element("article", "lane", ...heading);
  /** @type {[key: keyof Totals, label: string][]} */
  const labels = [["tried", `${racer.unit} tried`], ["attacked", "… in vain"], ["placed", "queens placed"], ["backtracks", "queens lifted"], ["solutions", "solutions"]];
  if (trace.habits.weighs) labels.push(["met", "… seen on the board"]);

  /** @type {(clock: number) => void} */
  const show = (clock) => {
    const scene = playback.at(clock);
    const isDone = scene.step === finish.step;
    const isBehind = !isDone && scene.step < clock;
    const isExhausted = isDone && racer.findsAll && finish === trace.last && scene.last?.kind !== "solution";
    const story = [scene.last ? describeStep(scene.last) : "", ...scene.notes.map(describeNote)].join(" ").trim();
    const caption = isExhausted ? "Nothing is left to try." : story || (clock ? "" : "Ready.");
    const gap = `This search is too long to record in full. Here it is at step ${grouped(scene.step)}.`;
    const outcome = trace.first ? `✓ Done in ${counted(finish.step, "step")}` : `Gave up after ${counted(finish.step, "step")}`;
    // Every solution is a milestone, so their number is exact even when the rest is behind.
    /** @type {(key: keyof Totals) => string} */
    const figure = (key) => (isBehind && key !== "solutions" && key !== "met" ? "≥\u00a0" : "") + grouped(scene.totals[key]);
    card.className = `lane ${isDone ? "finished" : isBehind ? "behind" : ""}`;
    while (card.children.length > heading.length) card.lastChild?.remove();
    card.append(
      drawScene(trace.n, scene),
      element("p", "doing", isBehind ? gap : caption),
      element("p", "standing", isDone ? outcome : "So far"),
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
  const readRacers = tickBoxes("race-solvers", racers, MOST_LANES, CLOCK_SETTINGS);
  const readSize = menu("race-n", CLOCK_SETTINGS);
  const readGoal = menu("race-goal", CLOCK_SETTINGS);
  /** @type {((clock: number) => void)[]} */
  let views = [];
  const clock = new Clock("race", (step) => views.forEach((show) => show(step)));

  address.follow("race", async (signal) => {
    const n = Number(readSize(data.offer.searchSizes.map((n) => [n]), 6));
    const wantsAll = readGoal([["first", "one solution"], ["all", "all solutions"]], "first") === "all";
    const lanes = await Promise.all(readRacers(wantsAll).map(async (racer) => {
      const trace = await ask({ kind: "search", solver: racer.name, n, wantsAll }, signal);
      return { racer, playback: new Playback(trace, wantsAll ? trace.last : (trace.first ?? trace.last)) };
    }));
    const cards = lanes.map(makeLane);
    const { bars, fillTo } = drawBars(lanes);
    views = [...cards.map(({ show }) => show), fillTo];
    byId("race-only-one", HTMLElement).hidden = !wantsAll;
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
