"use strict";
/* exported startsFromRim, whyFewerQueens, drawVerdict, drawBars */

/**
 * Who did least work in a race and why, from what the solvers were seen to do.
 * @typedef {{racer: Entrant, playback: Playback, hasArrived: boolean}} Lane A lane has not arrived if it gave up or was cut off.
 * @typedef {{racer: Entrant, habits: Habits}} Rival
 */

/**
 * Whether it places the queens on the edge of the board first, and weighs what it finds inside.
 * @type {(habits: Habits) => boolean}
 */
const startsFromRim = ({ weighs, returnsToRim }) => weighs && !returnsToRim;

/**
 * Why the faster of two solvers placed fewer queens, as the end of a sentence.
 * @param {Rival} slower
 * @param {Rival} faster
 * @param {boolean} wantsAll
 * @returns {(Node | string)[]}
 */
function whyFewerQueens(slower, faster, wantsAll) {
  const slow = slower.habits;
  const fast = faster.habits;
  const name = lessonLink(faster.racer.name);
  const slowName = lessonLink(slower.racer.name);
  if (fast.guesses) return [", which is the luck of ", name, ": it picks its squares at random."];
  if (!faster.racer.findsAll) return [", since ", name, " works each square out and does not search."];
  if (slow.guesses) return [", since ", slowName, " picks its squares at random and starts afresh when it is stuck."];
  if (slow.triesTakenRows) return [", since ", slowName, " does not keep to one queen a row, and so goes on below a row that it has left empty."];
  if (slow.testsBoards) return [", since ", slowName, " finishes even a board whose first queens attack each other."];
  if (startsFromRim(fast) !== startsFromRim(slow) && !wantsAll) {
    const fromRim = startsFromRim(fast) ? name : slowName;
    return [", since ", fromRim, " starts with the queens on the rim of the board, and so meets the solutions in another order. For one solution, symmetry promises no saving."];
  }
  if (startsFromRim(fast) && !startsFromRim(slow)) {
    const ahead = fast.looksAhead && !slow.looksAhead ? " Inside a rim it also looks ahead, and turns back when a coming row has no safe square." : "";
    return [
      ", since ", name, " never enters most branches, and so is spared their dead ends. It places the queens on the rim of the board first, ",
      `and of the rims that are turned or mirrored images of each other it searches only one: ${counted(fast.starts, "rim")} in all.${ahead} `,
      `Against that, it places each rim anew, which alone takes ${counted(fast.rimQueens, "queen")}.`,
    ];
  }
  if (startsFromRim(slow)) return [", since ", slowName, " places each rim anew, which on so small a board costs more than symmetry saves."];
  if (fast.chooses && !slow.chooses) return [", since ", name, " fills the line with the fewest safe squares first, where a mistake shows soonest."];
  if (fast.choosesColumns && !slow.choosesColumns) return [", since ", name, " watches the columns as well as the rows."];
  if (fast.looksAhead && !slow.looksAhead) return [", since ", name, " turns back as soon as a later row has no safe square left."];
  return [", since the two take the squares in different orders."];
}

/**
 * @param {Lane} slower
 * @param {Lane} faster
 * @param {boolean} wantsAll
 * @returns {(Node | string)[]}
 */
function whySlower(slower, faster, wantsAll) {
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
  return [...words, ...(slow.placed > fast.placed ? whyFewerQueens(rival(slower), rival(faster), wantsAll) : [", but that does not make up for it."])];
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
  const names = winners.flatMap(({ racer }, index) => [index ? " and " : "", lessonLink(racer.name)]);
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
      ...whySlower(lane, ahead, wantsAll),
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
