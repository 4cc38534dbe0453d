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
    ...winners.flatMap(({ name }, index) => [index ? " and " : "", lessonLink(name)]),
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
    [spent.better, "removed pairs"],
    [spent.level, "kept the same number of pairs"],
    [spent.worse, "added pairs"],
    [spent.refused, "refused a change"],
    [spent.restarts, "started afresh"],
    [spent.random, "made a board at random"],
    [spent.bred, "bred one from two good parents"],
  ];
  const uses = shares.filter(([count]) => count).map(([count, what]) => `${grouped(count)} ${what}`);
  const start = `starts with ${counted(frames[0].pairs, "attacking pair")}.`;
  return uses.length ? `${start} Of its ${counted(lastFrame(run).step, "step")}, ${new Intl.ListFormat("en-GB").format(uses)}.` : start;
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
  const luck = runs.every(({ stuck }) => stuck === null) ? [element("li", "", "None of these runs gets stuck. With another seed, one may.")] : [];
  return luck.concat(runs.flatMap((run) => {
    const { repairer, stuck, escape, spent } = run;
    const name = element("strong", "", lessonLink(repairer.name));
    if (stuck !== null) {
      const left = counted(frameAt(run, stuck).pairs, "pair");
      return [element("li", "", name, " is stuck at ", moment(run, stuck), `, with ${left} left. In this run it starts afresh ${spent.restarts === 1 ? "once" : counted(spent.restarts, "time")}.`)];
    }
    if (escape === null) return [];
    const { deed, pairs } = frameAt(run, escape);
    const before = counted(deed[0] === "c" ? deed[3] : 0, "pair");
    return [element("li", "", name, ` stands on a local minimum of ${before}, and at `, moment(run, escape), ` leaves it by going up to ${pairs}.`)];
  }));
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
