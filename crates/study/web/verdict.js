"use strict";
/* exported startsFromRim, howTheyDiffer, drawVerdict, drawBars */

/**
 * Who did least work in a race, and how they differ, from what the solvers were seen to do.
 * @typedef {{racer: Entrant, playback: Playback, hasArrived: boolean}} Lane A lane has not arrived if it gave up or was cut off.
 * @typedef {{racer: Entrant, habits: Habits}} Rival
 */

/**
 * Whether it places the queens on the edge of the board first, and weighs what it finds inside.
 * @type {(habits: Habits) => boolean}
 */
const startsFromRim = ({ weighs, returnsToRim }) => weighs && !returnsToRim;

/**
 * A sentence on what one of two solvers was seen to do, and the other was not. It claims no cause,
 * since the numbers on the screen could not bear one out.
 * @param {Rival} slower
 * @param {Rival} faster
 * @returns {(Node | string)[]}
 */
function howTheyDiffer(slower, faster) {
  /** @type {[has: (rival: Rival) => boolean, what: string][]} */
  const traits = [
    [({ habits }) => habits.guesses, "picks its squares at random"],
    [({ racer }) => !racer.findsAll, "works each square out and does not search"],
    [({ habits }) => habits.triesTakenRows, "does not keep to one queen a row, and so goes on below a row that it has left empty"],
    [({ habits }) => habits.testsBoards, "finishes even a board whose first queens attack each other"],
    [({ habits }) => startsFromRim(habits), "places the queens on the rim of the board first, and searches only one of the rims that are turned or mirrored images of each other"],
    [({ habits }) => habits.strikes, "strikes out each square that attacks all that another row has left"],
    [({ habits }) => habits.chooses, "fills the line with the fewest safe squares first"],
    [({ habits }) => habits.choosesColumns, "watches the columns as well as the rows"],
    [({ habits }) => habits.looksAhead, "turns back as soon as a later row has no safe square left"],
    [({ habits }) => habits.jumps, "jumps back over the queens that are not to blame for a dead end"],
  ];
  const trait = traits.find(([has]) => has(slower) !== has(faster));
  if (!trait) return [];
  const [has, what] = trait;
  return [" Of the two, only ", lessonLink((has(faster) ? faster : slower).racer.name), ` ${what}.`];
}

/**
 * @param {Lane} slower
 * @param {Lane} faster
 * @returns {(Node | string)[]}
 */
function whySlower(slower, faster) {
  const slow = slower.playback.finish.totals;
  const fast = faster.playback.finish.totals;
  const name = () => lessonLink(faster.racer.name);
  /** @type {(lane: Lane) => Rival} */
  const rival = ({ racer, playback }) => ({ racer, habits: playback.trace.habits });
  /** @type {(Node | string)[]} */
  const words = [];
  if (slower.playback.trace.habits.testsBoards) {
    words.push(`It fills the whole board before it looks for an attack, and ${grouped(slow.attacked)} of its ${counted(slow.tried, "board")} fail. `);
  } else if (slow.attacked > fast.attacked) {
    words.push(`It tries ${counted(slow.attacked, "square")} in vain; `, name());
    if (faster.playback.trace.habits.testsBoards) words.push(` tests only ${counted(fast.tried, "whole board")}. `);
    else words.push(fast.attacked ? ` tries ${grouped(fast.attacked)}. ` : " tries only safe ones. ");
  }
  if (slow.placed === fast.placed) return [...words, `Both place ${counted(slow.placed, "queen")}.`];
  words.push(`It places ${counted(slow.placed, "queen")} where `, name(), ` places ${grouped(fast.placed)}`);
  return [...words, ...(slow.placed > fast.placed ? [".", ...howTheyDiffer(rival(slower), rival(faster))] : [", but that does not make up for it."])];
}

/**
 * The winners, and then each other solver against the one just ahead of it.
 * @param {Lane[]} lanes
 * @param {boolean} wantsAll
 * @returns {HTMLElement[]}
 */
function drawVerdict(lanes, wantsAll) {
  /** @type {(lane: Lane) => number} */
  const steps = (lane) => lane.playback.finish.step;
  const ranked = lanes.filter(({ hasArrived }) => hasArrived).sort((a, b) => steps(a) - steps(b));
  const unfinished = lanes.filter(({ hasArrived }) => !hasArrived).map((lane) => {
    const end = lane.playback.trace.ending === "cut" ? "was cut off, with more to search," : "gave up";
    return element("li", "", element("strong", "", lessonLink(lane.racer.name)), ` ${end} after ${counted(steps(lane), "step")}.`);
  });
  if (ranked.length === 0) return [element("p", "conclusion", "No solver reached the goal."), element("ul", "", ...unfinished)];
  const [best] = ranked;
  const winners = ranked.filter((lane) => steps(lane) === steps(best));
  const names = listed(winners.map(({ racer }) => lessonLink(racer.name)));
  const { solutions } = best.playback.finish.totals;
  const goal = !solutions ? "to show that there is no solution"
    : !wantsAll ? "for one solution"
    : solutions === 1 ? "for the only solution" : `for all ${grouped(solutions)} solutions`;
  const verb = winners.length > 1 ? "are level, with the least work" : "does the least work";
  const others = ranked.slice(winners.length).map((lane) => {
    const ahead = ranked.filter((other) => steps(other) < steps(lane)).at(-1) ?? best;
    /** @type {(other: Lane) => (Node | string)[]} */
    const against = (other) => [steps(other) ? `${times(steps(lane) / steps(other))} as many as ` : "more than ", lessonLink(other.racer.name)];
    return element(
      "li",
      "",
      element("strong", "", lessonLink(lane.racer.name), ` takes ${counted(steps(lane), "step")}`),
      ": ",
      ...against(best),
      ...(steps(ahead) > steps(best) ? [", and ", ...against(ahead)] : []),
      ". ",
      ...whySlower(lane, ahead),
    );
  });
  const caution = wantsAll || !solutions ? "" : "The first solution may come early by luck; a race for all solutions is fairer. ";
  return [
    element("p", "conclusion", ...names, ` ${verb}: ${counted(steps(best), "step")} ${goal}.`),
    element("ul", "", ...others, ...unfinished),
    element("p", "aside", `${caution}Steps are not seconds: a clever step can cost more than a plain one. For seconds, see `,
      linkTo("#measurements", "Time and work"), "."),
  ];
}

/**
 * The least round number that is no less than `value`, and whose half is round too.
 * @param {number} value
 * @returns {number}
 */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return Math.round(power * ([1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8].find((head) => head * power >= value) ?? 10));
}

/**
 * Each solver's whole search as a bar, on one scale.
 * @param {Lane[]} lanes
 * @returns {{bars: HTMLElement[], fillTo: (clock: number) => void}}
 */
function drawBars(lanes) {
  const scale = roundUp(Math.max(...lanes.map(({ playback }) => playback.finish.step)));
  const fills = lanes.map(() => element("div", ""));
  const rows = lanes.map(({ racer, playback: { finish }, hasArrived }, index) => {
    const bar = element("div", "bar", fills[index]);
    bar.style.width = `${(100 * finish.step) / scale}%`;
    return element("div", "", element("p", "", lessonLink(racer.name), element("span", "", (hasArrived ? "" : "over\u00a0") + grouped(finish.step))), bar);
  });
  const axis = element("p", "axis", ...[0, scale / 2, scale].map((tick) => element("span", "", grouped(tick))));
  return {
    bars: [...rows, axis, element("p", "aside", "Steps to the goal. The filled part is done.")],
    fillTo: (clock) => lanes.forEach(({ playback: { finish } }, index) => {
      fills[index].style.width = `${100 * Math.min(1, clock / Math.max(1, finish.step))}%`;
    }),
  };
}
