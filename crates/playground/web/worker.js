"use strict";

// Runs in a worker, and answers one question at a time. src/boundary.rs is the other side.

const MS_BETWEEN_REPORTS = 100;

/** @type {{memory: WebAssembly.Memory, nqueens_answer: (length: number) => void}} */
let solvers;
let question = new Uint8Array();
let lastReport = 0;

/** @type {(message: FromWorker) => void} */
const send = (message) => postMessage(message);

const page = {
  /** @type {(index: number) => number} */
  question_byte: (index) => question[index],
  /** @type {(start: number, length: number, isError: number) => void} */
  reply: (start, length, isError) => {
    const { buffer } = solvers.memory;
    const text = new TextDecoder().decode(new Uint8Array(buffer, start, length));
    send(isError ? { kind: "error", text } : { kind: "answer", text, bytesHeld: buffer.byteLength });
  },
  /** @type {() => number} */
  seconds: () => performance.now() / 1000,
  /** @type {(share: number, solutions: number) => void} */
  progress: (share, solutions) => {
    if (performance.now() < lastReport + MS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    send({ kind: "progress", share, solutions });
  },
};

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    solvers ??= /** @type {typeof solvers} */ ((await WebAssembly.instantiate(data.module, { page })).exports);
    question = new TextEncoder().encode(data.question);
    solvers.nqueens_answer(question.length);
  } catch (error) {
    // A panic has replied with its own words by now. What is left is a full heap or stack.
    send({ kind: "error", text: `it needs more memory than a solver gets here (${error})` });
  }
});
