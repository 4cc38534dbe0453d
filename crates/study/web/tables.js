"use strict";
/* exported fitTables */

/**
 * A table that is too wide for the screen is folded: each row's name gets a line of its own, above
 * its figures. If that is not enough it is stacked: the figures wrap, each under its own label. So
 * nothing is cut off, and no word is broken.
 * @returns {void}
 */
function fitTables() {
  /** @type {(frames: HTMLElement[]) => HTMLElement[]} */
  const tooWide = (frames) => frames.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  const frames = [...document.querySelectorAll(".figures")].filter((frame) => frame instanceof HTMLElement);
  for (const frame of frames) frame.classList.remove("folded", "stacked");
  const folded = tooWide(frames);
  for (const frame of folded) {
    frame.style.setProperty("--figures", String(frame.querySelectorAll("thead th:not(:first-child, .words)").length));
    frame.classList.add("folded");
  }
  for (const frame of tooWide(folded)) {
    const labels = [...frame.querySelectorAll("thead th")].map((heading) => heading.textContent ?? "");
    /** A bare number needs the word that stands before it in the heading. @type {(label: string) => string} */
    const inFull = (label) => (/^[\d,]+$/.test(label) ? `${labels[0]} ${label}` : label);
    for (const cell of frame.querySelectorAll("td")) cell.dataset.label = inFull(labels[cell.cellIndex]);
    frame.classList.replace("folded", "stacked");
  }
}
