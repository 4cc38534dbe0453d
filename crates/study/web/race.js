"use strict";

/** @type {(square: Square | null) => string} */
const named = (square) => `(${square?.join(",\u00a0")})`;

/**
 * @param {Step | null} step
 * @returns {string}
 */
function describe(step) {
  if (!step) return "Ready.";
  const [square, attacker] = [named(step.square), named(step.attacker)];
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
 * @param {Playback} playback
 * @returns {SVGElement}
 */
function drawStep({ trace, state: { queens, last } }) {
  /** @type {Piece[]} */
  const pieces = queens.map((at) => ({ shape: "queen", look: "queen", at }));
  const { kind, square: at, attacker } = last ?? {};
  if (kind === "solution") {
    pieces.push(...queens.map((at) => /** @type {Piece} */ ({ shape: "frame", look: "newest", at })));
  } else if (at && attacker) {
    pieces.push({ shape: "cross", look: "attacked", at });
  } else if (at && kind === "try") {
    pieces.push({ shape: "ring", look: "safe", at });
  } else if (at) {
    pieces.push(kind === "lift" ? { shape: "queen", look: "lifted", at } : { shape: "frame", look: "newest", at });
  }
  return drawBoard(trace.n, pieces, { lines: at && attacker ? [{ look: "attack", through: [attacker, at] }] : [] });
}

/**
 * @param {Racer} racer
 * @param {Playback} playback
 * @param {boolean} wantsAll
 * @returns {string}
 */
function standing(racer, { state, finish, end }, wantsAll) {
  const alone = wantsAll && !racer.findsAll ? " It finds one solution only." : "";
  if (state.steps === finish) return `✓ Done in ${grouped(finish)} steps.${alone}`;
  if (end === finish) return `Needs ${grouped(finish)} steps.${alone}`;
  return `Needs ${grouped(finish)} steps. The recording is cut short at ${grouped(end)}.`;
}

/**
 * @param {Racer} racer
 * @param {Playback} playback
 * @param {boolean} wantsAll
 * @param {number} longest The steps of the slowest solver in the race.
 * @returns {HTMLElement}
 */
function drawLane(racer, playback, wantsAll, longest) {
  const { state, finish, end } = playback;
  const [bar, done] = [element("div", "bar"), element("div", "")];
  bar.style.width = `${(100 * finish) / longest}%`;
  done.style.width = `${(100 * state.steps) / finish}%`;
  bar.append(done);
  const labels = { tried: `${racer.unit} tried`, attacked: "… in vain", placed: "queens placed", backtracks: "backtracks", solutions: "solutions" };
  const totals = Object.entries(labels).flatMap(([key, label]) => [
    element("dt", "", label),
    element("dd", key, grouped(state.totals[key])),
  ]);
  return element(
    "article",
    `lane ${state.steps === finish ? "finished" : state.steps === end ? "cut" : ""}`,
    element("h3", "", racer.name),
    element("p", "aside", racer.idea),
    drawStep(playback),
    element("p", "doing", describe(state.last)),
    element("dl", "", ...totals),
    bar,
    element("p", "standing", standing(racer, playback, wantsAll)),
  );
}

/** @returns {void} */
function startRace() {
  const [FEWEST, MOST, FIRST_SIZE] = [2, 4, 2];
  const [size, goal, speed] = ["size", "goal", "speed"].map((name) => byId(`race-${name}`, HTMLSelectElement));
  const [play, back, step] = ["play", "back", "step"].map((name) => byId(`race-${name}`, HTMLButtonElement));
  const slider = byId("race-clock", HTMLInputElement);
  const favourites = data.racers.filter(({ findsAll }) => findsAll).slice(0, MOST);
  const boxes = data.racers.map((racer) => {
    const box = Object.assign(element("input", ""), { type: "checkbox", value: racer.name, checked: favourites.includes(racer) });
    byId("racers", HTMLElement).append(element("label", "", box, ` ${racer.name}`));
    return box;
  });
  /** The racers' numbers, in the order in which they were chosen. */
  let chosen = favourites.map((racer) => data.racers.indexOf(racer));
  /** @type {{racer: Racer, playback: Playback}[]} */
  let lanes = [];
  let [clock, end, animation] = [0, 0, 0];

  /** @type {(time: number) => void} */
  const show = (time) => {
    clock = Math.max(0, Math.min(time, end));
    const now = Math.floor(clock);
    const longest = Math.max(...lanes.map(({ playback }) => playback.finish));
    for (const { playback } of lanes) playback.seek(now);
    const drawn = lanes.map(({ racer, playback }) => drawLane(racer, playback, goal.value === "all", longest));
    byId("lanes", HTMLElement).replaceChildren(...drawn);
    byId("race-time", HTMLElement).textContent = `step ${grouped(now)} of ${grouped(end)}`;
    slider.value = String(now);
  };
  /** @type {() => void} */
  const pause = () => {
    cancelAnimationFrame(animation);
    animation = 0;
    play.textContent = "Play";
  };
  /** @type {(before: number) => void} */
  const run = (before) => {
    animation = requestAnimationFrame((now) => {
      // A tab in the background gets no frames, and must not leap ahead when it returns.
      show(clock + (Math.max(0, Math.min(now - before, 250)) / 1000) * Number(speed.value));
      if (clock < end) run(now);
      else pause();
    });
  };
  /** @type {(time: number) => void} */
  const jump = (time) => {
    pause();
    show(time);
  };
  /** @type {() => void} */
  const lineUp = () => {
    boxes.forEach((box, index) => (box.checked = chosen.includes(index)));
    lanes = data.racers.filter((_, index) => chosen.includes(index)).map((racer) => {
      const trace = racer.traces[size.selectedIndex];
      return { racer, playback: new Playback(trace, goal.value === "all" ? trace.steps : trace.stepsToFirst) };
    });
    end = Math.max(0, ...lanes.map(({ playback }) => playback.end));
    slider.max = String(end);
    jump(0);
  };

  boxes.forEach((box, index) => box.addEventListener("change", () => {
    // A fifth solver takes the place of the one that has raced longest.
    if (box.checked) chosen = [...chosen, index].slice(-MOST);
    else if (chosen.length > FEWEST) chosen = chosen.filter((other) => other !== index);
    lineUp();
  }));
  play.addEventListener("click", () => {
    if (animation) return pause();
    if (clock >= end) show(0);
    play.textContent = "Pause";
    run(performance.now());
  });
  back.addEventListener("click", () => jump(Math.floor(clock) - 1));
  step.addEventListener("click", () => jump(Math.floor(clock) + 1));
  slider.addEventListener("input", () => jump(Number(slider.value)));
  for (const select of [size, goal]) select.addEventListener("change", lineUp);
  fillSelect(size, data.racers[0]?.traces.map(({ n }) => n) ?? [], FIRST_SIZE);
  lineUp();
}

startRace();
