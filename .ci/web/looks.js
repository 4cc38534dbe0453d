// What every view of the page must pass.
import assert from "node:assert/strict";
import axe from "axe-core";

export async function assertAccessible(page, view) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source}; null`);
  const faults = await page.evaluate(async () =>
    (await window.axe.run({ resultTypes: ["violations"] })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
  assert.deepEqual(faults, [], view);
}

/** Nothing is cut off, and no word is broken. */
export async function assertFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${page.url()} is ${width} pixels wide`);
  const cutOff = await page.$$eval(".figures, .lane, .card, td", (parts) =>
    parts.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth).map(({ textContent }) => textContent));
  assert.deepEqual(cutOff, []);
  const overlapping = await page.$$eval(".lane > * + *", (parts) =>
    parts.filter((part) => part.getBoundingClientRect().top < part.previousElementSibling.getBoundingClientRect().bottom - 1).map(({ textContent }) => textContent));
  assert.deepEqual(overlapping, []);
  const broken = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\w+(,\d+)*/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
      }
    }
    return found;
  });
  assert.deepEqual(broken, []);
}
