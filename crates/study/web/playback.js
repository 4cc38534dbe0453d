"use strict";
/* exported Playback */

/**
 * @typedef {"try" | "known" | "recheck" | "blocked" | "test" | "place" | "lift" | "solution" | "work"} Kind
 * @typedef {{kind: Kind, square: Square | null, attacker: Square | null}} Step
 * @typedef {{step: number, last: Step | null, notes: Note[], queens: Square[], totals: Totals}} Scene
 */

/** @type {Record<string, Kind>} */
const KINDS = { t: "try", k: "known", r: "recheck", b: "blocked", e: "test", p: "place", l: "lift", s: "solution", w: "work" };
/** @type {Kind[]} */
const CANDIDATES = ["try", "known", "recheck", "blocked", "test"];
const LETTERS_PER_STEP = 3;

/** Follows a recorded search. It knows no algorithm: it only places and lifts what it is told. */
class Playback {
  /**
   * @param {Trace} trace
   * @param {Moment} finish Where the search reaches its goal.
   */
  constructor(trace, finish) {
    this.trace = trace;
    this.finish = finish;
    /** After this step the page knows only some moments. */
    this.lastRecorded = trace.start.step + trace.recorded.length / LETTERS_PER_STEP;
    /** @type {Map<number, Note[]>} */
    this.notes = new Map();
    for (const note of trace.notes) this.notes.set(note[0], [...(this.notes.get(note[0]) ?? []), note]);
    this.scene = this.start();
  }

  /** @returns {Scene} */
  start() {
    const scene = this.sceneOf(this.trace.start);
    return { ...scene, notes: this.notes.get(scene.step) ?? [], totals: { ...scene.totals } };
  }

  /**
   * The search at this step of the clock, or at the last step before it that the page knows.
   * @param {number} clock
   * @returns {Scene}
   */
  at(clock) {
    const step = Math.min(clock, this.finish.step);
    const milestone = [...this.trace.milestones, this.finish].filter((moment) => moment.step <= step).at(-1);
    if (milestone && milestone.step > this.lastRecorded) return this.sceneOf(milestone);
    if (step < this.scene.step) this.scene = this.start();
    while (this.scene.step < Math.min(step, this.lastRecorded)) this.advance();
    return this.scene;
  }

  /**
   * @param {Moment} moment
   * @returns {Scene}
   */
  sceneOf({ step, queens, totals }) {
    const { n, solutionSteps } = this.trace;
    /** @type {Step | null} */
    const last = solutionSteps.includes(step) ? { kind: "solution", square: null, attacker: null } : null;
    return { step, last, notes: [], queens: [...queens].map((digit) => squareOfDigit(digit, n)), totals };
  }

  /** @returns {void} */
  advance() {
    const { scene, trace } = this;
    const { totals } = scene;
    const start = LETTERS_PER_STEP * (scene.step - trace.start.step);
    const [letter, ...digits] = trace.recorded.slice(start, start + LETTERS_PER_STEP);
    const [square, attacker] = digits.map((digit) => (fromDigit(digit) < 0 ? null : squareOfDigit(digit, trace.n)));
    const kind = KINDS[letter];
    scene.step++;
    scene.last = { kind, square, attacker };
    scene.notes = this.notes.get(scene.step) ?? [];
    if (CANDIDATES.includes(kind)) {
      totals.tried++;
      if (attacker || kind === "blocked") totals.attacked++;
    } else if (kind === "place" && square) {
      totals.placed++;
      scene.queens.push(square);
    } else if (kind === "lift" && square) {
      totals.backtracks++;
      scene.queens = scene.queens.filter(([row, column]) => row !== square[0] || column !== square[1]);
    } else if (kind === "solution") {
      totals.met++;
      totals.solutions++;
    }
    for (const [, noted, amount] of scene.notes) {
      if (noted === "work") totals.tried += amount;
      // The solution itself has been counted already.
      if (noted === "weigh") totals.solutions += amount - 1;
    }
  }
}
