"use strict";
/* exported ask, source */

/**
 * The one place where the page gets its recordings. The report has made them beforehand, and looks
 * them up. A page that makes them on demand needs only another `source`, and another `data.offer`.
 * @type {{answer: (question: Question, signal: AbortSignal) => Promise<unknown>}}
 */
const source = (() => {
  /** @type {Record<string, unknown>} */
  const recordings = JSON.parse(byId("recordings", HTMLScriptElement).text);
  return {
    answer: async ({ kind, solver, n, seed = 0 }) => {
      const recording = recordings[`${kind} ${solver} ${n} ${seed}`];
      if (!recording) throw new Error(`this page has no ${kind} of ${solver} for n = ${n}`);
      return recording;
    },
  };
})();

/**
 * Fails if the reader has chosen something else in the meantime, so a late answer is never drawn.
 * @template {keyof Recordings} Kind
 * @param {Question & {kind: Kind}} question
 * @param {AbortSignal} signal
 * @returns {Promise<Recordings[Kind]>}
 */
async function ask(question, signal) {
  const recording = await source.answer(question, signal);
  signal.throwIfAborted();
  return /** @type {Recordings[Kind]} */ (recording);
}
