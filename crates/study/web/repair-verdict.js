"use strict";
/* exported drawRepairVerdict, drawSurveys, drawMoments */

/**
 * Who takes the fewest steps, and how many times as many the last takes.
 * @param {Run[]} runs
 * @param {(run: Run, index: number) => number | null} stepsOf
 * @returns {(Node | string)[]}
 */
function rankRuns(runs, stepsOf) {
  const ranked = runs.flatMap((run, index) => {
    const steps = stepsOf(run, index);
    return steps === null ? [] : [{ name: run.repairer.name, steps }];
  }).sort((a, b) => a.steps - b.steps);
  if (ranked.length === 0) return ["none finds a solution."];
  const [best] = ranked;
  const worst = ranked[ranked.length - 1];
  const winners = ranked.filter(({ steps }) => steps === best.steps);
  const words = [
    ...listed(winners.map(({ name }) => lessonLink(name))),
    ` ${winners.length > 1 ? "take" : "takes"} the fewest steps: ${best.steps ? grouped(best.steps) : "none, since the first board is a solution"}.`,
  ];
  if (worst.steps === best.steps) return words;
  const factor = best.steps ? `, which is ${times(worst.steps / best.steps)} as many` : "";
  return [...words, " ", lessonLink(worst.name), ` takes ${grouped(worst.steps)}${factor}.`];
}

/**
 * What a run spent its steps on.
 * @param {Run} run
 * @returns {string}
 */
function explainRun(run) {
  const { frames, spent } = run;
  /** @type {[count: number, what: string][]} */
  const shares = [
    [spent.better, "lowered the number of pairs"],
    [spent.level, "kept the same number of pairs"],
    [spent.worse, "raised the number of pairs"],
    [spent.refused, "refused a change"],
    [spent.restarts, "started afresh"],
    [spent.random, "made a board at random"],
    [spent.bred, "bred a board from two good parents"],
  ];
  const uses = shares.filter(([count]) => count).map(([count, what]) => `${grouped(count)} ${what}`);
  const start = `starts with ${counted(frames[0].pairs, "attacking pair")}.`;
  const { step, pairs } = lastFrame(run);
  const middle = uses.length ? ` Of its ${counted(step, "step")}, ${listed(uses).join("")}.` : "";
  const end = pairs ? ` It ${run.ending === "cut" ? "was cut off" : "gives up"} with ${counted(pairs, "pair")} left.` : "";
  return start + middle + end;
}

/**
 * Who gets stuck and who gets out, each with a link to the first such moment of its run.
 * @param {Run[]} runs
 * @returns {HTMLElement[]}
 */
function drawMoments(runs) {
  /** @type {(run: Run, step: number) => HTMLElement} */
  const moment = (run, step) => {
    const link = linkTo(`#repair&repair-step=${step}`, `step\u00a0${grouped(step)}`);
    link.setAttribute("aria-label", `step ${grouped(step)} of ${run.repairer.name}`);
    return link;
  };
    /** @type {(run: Run) => (Node | string)[][]} */
  const sentences = (run) => {
    const { stuck, escape, restart, moved, spent } = run;
    const last = lastFrame(run);
    const told = [];
    if (stuck !== null) {
      told.push(["is stuck at ", moment(run, stuck), `, with ${counted(frameAt(run, stuck).pairs, "pair")} left.`]);
    } else if (escape !== null) {
      const { deed, pairs } = frameAt(run, escape);
      const before = counted(deed[0] === "c" ? deed[3] : 0, "pair");
      told.push([`stands on a local minimum of ${before}, and at `, moment(run, escape), ` leaves it by going up to ${pairs}.`]);
    }
    if (restart !== null) {
      const often = spent.restarts === 1 ? "once, at " : `${counted(spent.restarts, "time")}, first at `;
      told.push([`${stuck === null ? "gets stuck and " : ""}starts afresh ${often}`, moment(run, restart), "."]);
    }
    if (last.pairs && run.ending !== "cut") {
      const isFrozen = 2 * moved < last.step;
      const freeze = isFrozen ? ["freezes: no queen moves after ", moment(run, moved), ". It "] : [];
      told.push([...freeze, "gives up at ", moment(run, last.step), `, with ${counted(last.pairs, "pair")} left.`]);
    }
    return told;
  };
  const items = runs.flatMap((run) => {
    const words = sentences(run).flatMap((sentence, index) => [index ? " It " : " ", ...sentence]);
    return words.length ? [element("li", "", element("strong", "", lessonLink(run.repairer.name)), ...words)] : [];
  });
  const allSolve = runs.every((run) => lastFrame(run).pairs === 0);
  return items.length || !allSolve ? items : [element("li", "", "None of these runs gets stuck. With another seed, one may.")];
}

/**
 * @param {Run[]} runs
 * @returns {HTMLElement[]}
 */
function drawRepairVerdict(runs) {
  return [
    element("p", "conclusion", "With this seed, ", ...rankRuns(runs, (run) => (lastFrame(run).pairs ? null : lastFrame(run).step))),
    element("ul", "", ...runs.map((run) => element("li", "", element("strong", "", lessonLink(run.repairer.name)), ` ${explainRun(run)}`))),
  ];
}

/**
 * @param {Run[]} runs
 * @param {Survey[]} surveys One for each run. That of a slow solver may have fewer seeds.
 * @param {number} size
 * @returns {HTMLElement[]}
 */
function drawSurveys(runs, surveys, size) {
  const most = Math.max(...surveys.map((survey) => survey.runs));
  const seeds = `${surveys.every((survey) => survey.runs === most) ? "" : "up to "}${most} seeds`;
  /** @type {(figure: number | null) => string} */
  const cell = (figure) => (figure === null ? "–" : grouped(figure));
  const rows = surveys.map((survey, index) => [
    lessonLink(runs[index].repairer.name),
    `${survey.solved}/${survey.runs}`,
    cell(survey.median),
    survey.solved ? `${cell(survey.fewest)}–${cell(survey.most)}` : "–",
  ]);
  return [
    element("p", "conclusion", `One run is partly luck. By the median of ${seeds}, `, ...rankRuns(runs, (_, index) => surveys[index].median)),
    figuresTable(`At n = ${size}, with ${seeds}`, ["solver", "solved", "median steps", "range of steps"], rows),
  ];
}
