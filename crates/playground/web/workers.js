"use strict";
/* exported edition, Workers */

/** @type {Edition} */
const edition = JSON.parse(byId("edition", HTMLScriptElement).text);

/**
 * A question on its way. It has a worker once it is being answered.
 * @typedef {object} Job
 * @property {Question} question
 * @property {Worker | null} worker
 * @property {number} share
 * @property {number} solutions
 * @property {(json: string) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** @returns {Promise<WebAssembly.Module>} */
async function loadSolvers() {
  if (location.protocol === "file:") throw new Error("a browser runs the solvers only from a web host, and this page was opened as a file");
  const response = await fetch(edition.module).catch(() => null);
  if (!response?.ok) throw new Error(`the solvers could not be fetched from ${edition.module.split("?")[0]}; try reloading the page`);
  // Compiling from the stream would need a host that knows the file's type.
  const bytes = await response.arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new Error(`this browser cannot run the solvers, which need WebAssembly with SIMD (${error})`, { cause: error });
  }
}

/** The threads on which the solvers run. A solver is stopped by ending its thread. */
class Workers {
  /** Two at least, so that a short question need not wait for a long one. */
  static MOST = Math.max(2, Math.min(4, navigator.hardwareConcurrency));
  /** WebAssembly never gives memory back, so a worker that has grown beyond this is ended. */
  static MOST_IDLE_BYTES = 32 << 20;

  /** In the order in which they were asked. @type {Set<Job>} */
  jobs = new Set();
  /** @type {Worker[]} */
  idle = [];
  /** @type {WebAssembly.Module | null} */
  module = null;
  script = URL.createObjectURL(new Blob([edition.worker], { type: "text/javascript" }));
  loading = loadSolvers().then((module) => (this.module = module));

  constructor() {
    // Each question reports a failure to load. The lessons need no solver, and so show none.
    this.loading.catch(() => {});
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   * @returns {Promise<string>} The answer, as JSON.
   */
  run(question, signal) {
    return new Promise((resolve, reject) => {
      /** @type {Job} */
      const job = { question, worker: null, share: 0, solutions: 0, resolve, reject };
      this.jobs.add(job);
      signal.addEventListener("abort", () => this.fail(job, signal.reason));
      this.loading.then(() => this.handOut(), (error) => this.fail(job, error));
    });
  }

  /** @returns {void} */
  handOut() {
    const { module } = this;
    for (const job of [...this.jobs].slice(0, Workers.MOST)) {
      if (job.worker || !module) continue;
      const worker = this.idle.pop() ?? new Worker(this.script);
      job.worker = worker;
      worker.onmessage = ({ data }) => this.hear(job, worker, data);
      worker.onerror = () => this.fail(job, new Error("this browser did not let the solvers start"));
      /** @type {ToWorker} */
      const message = { module, question: JSON.stringify(job.question) };
      worker.postMessage(message);
    }
  }

  /**
   * @param {Job} job
   * @param {Worker} worker
   * @param {FromWorker} message
   * @returns {void}
   */
  hear(job, worker, message) {
    if (message.kind === "progress") {
      job.share = message.share;
      job.solutions = message.solutions;
    } else if (message.kind === "error") {
      this.fail(job, new Error(message.text));
    } else if (this.jobs.delete(job)) {
      if (message.bytesHeld > Workers.MOST_IDLE_BYTES) worker.terminate();
      else this.idle.push(worker);
      job.resolve(message.text);
      this.handOut();
    }
  }

  /**
   * @param {Job} job
   * @param {unknown} error
   * @returns {void}
   */
  fail(job, error) {
    if (!this.jobs.delete(job)) return;
    job.worker?.terminate();
    job.reject(error);
    // Others often go with it, and should not be started only to be ended.
    queueMicrotask(() => this.handOut());
  }

  /** @returns {void} */
  stop() {
    for (const job of this.jobs) this.fail(job, new Stopped());
  }
}
