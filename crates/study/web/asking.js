"use strict";
/* exported ask, Stopped, trouble, meanwhile, Excerpts */

/** The reader has stopped the work. */
class Stopped extends Error {}

/**
 * The one way in which a section gets anything from a solver. It fails if the reader has chosen
 * something else in the meantime, so a late answer is never drawn.
 * @template {keyof Exchanges} Kind
 * @param {Kind} kind
 * @param {Exchanges[Kind]["question"]} question
 * @param {AbortSignal} signal
 * @returns {Promise<Exchanges[Kind]["answer"]>}
 */
async function ask(kind, question, signal) {
  signal.throwIfAborted();
  const answer = await source.answer(/** @type {Question} */ ({ kind, ...question }), signal);
  signal.throwIfAborted();
  return /** @type {Exchanges[Kind]["answer"]} */ (answer);
}

/**
 * Why something is not on view.
 * @param {unknown} error
 * @returns {HTMLElement}
 */
function trouble(error) {
  if (!(error instanceof Stopped)) return element("p", "warning", `This cannot be shown: ${error instanceof Error ? error.message : error}.`);
  return element("p", "stopped", "You stopped the work. ", passingButton("Try again", () => address.visit(new URLSearchParams())));
}

/**
 * Work that goes on while the rest of a section is in use. If it fails, `place` says why.
 * @param {HTMLElement} place
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} work
 * @returns {void}
 */
function meanwhile(place, signal, work) {
  work().catch((error) => signal.aborted || place.replaceChildren(trouble(error))).then(fitTables);
}

/**
 * A recording has only its first steps one by one. Where the solvers are at hand, a lane gets any
 * later stretch when the clock comes to it.
 * @template Stretch
 */
class Excerpts {
  /** A stretch is not worth asking for if the clock would pass it sooner. */
  static FEWEST_SECONDS = 4;

  /** @type {{from: number, stretch: Stretch} | null} */
  held = null;
  isAsking = false;
  hasFailed = false;

  /**
   * @param {Clock} clock
   * @param {number} length The steps in a stretch.
   * @param {(from: number) => Promise<Stretch>} record Gives the steps after `from`.
   */
  constructor(clock, length, record) {
    this.clock = clock;
    this.length = length;
    this.record = record;
  }

  /**
   * The stretch with this step, if it is here. If it comes later, the clock is told.
   * @param {number} step
   * @returns {Stretch | null}
   */
  around(step) {
    const from = this.length * Math.floor((step - 1) / this.length);
    if (this.held?.from === from) return this.held.stretch;
    if (!this.isAsking && this.canFollow()) this.fetch(from);
    return null;
  }

  /** @returns {boolean} */
  canFollow() {
    return Boolean(source.live) && !this.hasFailed && this.clock.pace() * Excerpts.FEWEST_SECONDS <= this.length;
  }

  /**
   * @param {number} from
   * @returns {Promise<void>}
   */
  async fetch(from) {
    this.isAsking = true;
    try {
      this.held = { from, stretch: await this.record(from) };
    } catch {
      // The lane goes on with the moments that it has, and says so.
      this.hasFailed = true;
    }
    this.isAsking = false;
    this.clock.redraw();
  }

  /**
   * What a lane says while it shows an earlier step than the clock's.
   * @param {number} step
   * @returns {string}
   */
  excuse(step) {
    const here = `Here it is at step ${grouped(step)}.`;
    if (!source.live || this.hasFailed) return `This search is too long to record in full. ${here}`;
    return this.canFollow() ? `Catching up… ${here}` : `${here} Pause, or slow down, to see every step.`;
  }
}
