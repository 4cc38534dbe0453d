"use strict";
/* exported source */

/** The latest answers, so that a change to one lane, or the Back button, does not run the rest again. */
class Memory {
  static MOST_CHARACTERS = 16_000_000;

  /** From the one that was used longest ago. @type {Map<string, string>} */
  answers = new Map();
  characters = 0;

  /**
   * @param {string} question
   * @param {string} answer
   * @returns {void}
   */
  keep(question, answer) {
    this.forget(question);
    this.answers.set(question, answer);
    this.characters += question.length + answer.length;
    for (const oldest of this.answers.keys()) {
      if (this.characters <= Memory.MOST_CHARACTERS) break;
      this.forget(oldest);
    }
  }

  /**
   * @param {string} question
   * @returns {void}
   */
  forget(question) {
    const answer = this.answers.get(question);
    if (answer !== undefined) this.characters -= question.length + answer.length;
    this.answers.delete(question);
  }
}

/**
 * The playground has the solvers at hand, and asks them.
 * @type {Source}
 */
const source = (() => {
  const workers = new Workers();
  const noticeWork = watchWork(workers);
  const memory = new Memory();
  return {
    answer: async (question, signal) => {
      const key = JSON.stringify(question);
      noticeWork();
      const json = memory.answers.get(key) ?? (await workers.run(question, signal));
      if (question.kind !== "time") memory.keep(key, json);
      return JSON.parse(json);
    },
    live: {
      ownBoard,
      offerOptions,
      setUp: () => [setUpOwnBoard, setUpPuzzle, setUpOutput, setUpCount, setUpTiming].forEach((setUp) => setUp()),
    },
  };
})();
