"use strict";
/* exported source */

/**
 * The report has made its recordings beforehand, and looks them up.
 * @type {Source}
 */
const source = (() => {
  /** @type {Record<string, unknown>} */
  const recordings = JSON.parse(byId("recordings", HTMLScriptElement).text);
  return {
    answer: async ({ kind, solver, board, seed = "0" }) => {
      const recording = recordings[`${kind} ${solver} ${board.n} ${seed}`];
      if (!recording) throw new Error(`this page has no ${kind} of ${solver} for n = ${board.n}`);
      return recording;
    },
  };
})();
