"use strict";
/* exported Playback */

/**
 * @typedef {"try" | "test" | "place" | "lift" | "solution" | "work"} Kind
 * @typedef {{kind: Kind, square: Square | null, attacker: Square | null}} Step
 */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** @type {Record<string, Kind>} */
const KINDS = { t: "try", e: "test", p: "place", l: "lift", s: "solution", w: "work" };
const LETTERS_PER_STEP = 3;

/** Follows a recorded search. It knows no algorithm: it only places and lifts what it is told. */
class Playback {
  /**
   * @param {Trace} trace
   * @param {number} finish The step at which the search reaches its goal.
   */
  constructor(trace, finish) {
    this.trace = trace;
    this.finish = finish;
    /** The last step that can be shown. */
    this.end = Math.min(finish, trace.recorded.length / LETTERS_PER_STEP);
    this.state = Playback.start();
  }

  /** @returns {{steps: number, last: Step | null, queens: Square[], totals: Record<string, number>}} */
  static start() {
    const totals = { tried: 0, attacked: 0, placed: 0, backtracks: 0, solutions: 0 };
    return { steps: 0, last: null, queens: [], totals };
  }

  /**
   * @param {number} clock
   * @returns {void}
   */
  seek(clock) {
    if (clock < this.state.steps) this.state = Playback.start();
    while (this.state.steps < Math.min(clock, this.end)) this.advance();
  }

  /** @returns {void} */
  advance() {
    const { state, trace } = this;
    const [letter, ...digits] = trace.recorded.slice(LETTERS_PER_STEP * state.steps, LETTERS_PER_STEP * ++state.steps);
    const [square, attacker] = digits.map((digit) => {
      const number = DIGITS.indexOf(digit);
      return number < 0 ? null : /** @type {Square} */ ([Math.floor(number / trace.n), number % trace.n]);
    });
    const kind = KINDS[letter];
    state.last = { kind, square, attacker };
    if (kind === "try" || kind === "test") {
      state.totals.tried++;
      if (attacker) state.totals.attacked++;
    } else if (kind === "place" && square) {
      state.totals.placed++;
      state.queens.push(square);
    } else if (kind === "lift" && square) {
      state.totals.backtracks++;
      state.queens = state.queens.filter(([row, column]) => row !== square[0] || column !== square[1]);
    } else if (kind === "solution") {
      state.totals.solutions++;
    }
  }
}
