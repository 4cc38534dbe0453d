"use strict";
/* exported watchWork */

/**
 * @param {Question} question
 * @returns {string}
 */
function describeWork(question) {
  switch (question.kind) {
    case "search":
    case "tree":
    case "repair":
      return `Running ${question.solver}`;
    case "survey":
      return `Trying other seeds of ${question.solver}`;
    case "map":
    case "count":
      return `Counting at n\u00a0=\u00a0${question.board.n}`;
    case "time":
      return `Timing ${question.solver} at n\u00a0=\u00a0${grouped(question.n)}`;
    case "puzzle":
      return "Making a puzzle";
    case "output":
      return "Judging the output";
    default:
      return "Asking the solvers";
  }
}

/**
 * Shows what the workers are doing once it has taken a moment, with a button that stops them.
 * @param {Workers} workers
 * @returns {() => void} To be called with each new job.
 */
function watchWork(workers) {
  const TICK_MS = 100;
  const UNNOTICED_MS = 400;
  const panel = byId("work", HTMLElement);
  const bar = byId("work-share", HTMLProgressElement);
  let timer = 0;

  /** @type {(start: number) => void} */
  const tick = (start) => {
    const [job] = workers.jobs;
    const elapsed = performance.now() - start;
    if (!job && panel.contains(document.activeElement)) moveFocusTo(address.placeOnView().querySelector(".stopped, h2"));
    panel.hidden = !job || elapsed < UNNOTICED_MS;
    timer = job ? setTimeout(tick, TICK_MS, start) : 0;
    if (!job) return;
    byId("work-what", HTMLElement).textContent = workers.module ? describeWork(job.question) : "Fetching the solvers";
    const solutions = job.question.kind === "map" ? `${counted(job.solutions, "solution")} so far, ` : "";
    byId("work-figures", HTMLElement).textContent = `${solutions}${Math.floor(elapsed / 1000)}\u00a0s`;
    if (job.share && job.question.kind !== "time") bar.value = job.share;
    else bar.removeAttribute("value");
  };
  byId("work-stop", HTMLElement).addEventListener("click", () => workers.stop());
  addEventListener("keydown", ({ key }) => key === "Escape" && !panel.hidden && workers.stop());
  return () => {
    timer ||= setTimeout(tick, TICK_MS, performance.now());
  };
}
