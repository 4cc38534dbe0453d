"use strict";
/* exported LARGEST_COUNTED, inUnits, setUpCount */

/** The next size would keep a phone busy for minutes. */
const LARGEST_COUNTED = 18;

/**
 * A time, in the unit that suits it.
 * @param {number} seconds
 * @returns {string}
 */
function inUnits(seconds) {
  /** @type {[size: number, name: string][]} */
  const units = [[1, "s"], [1e-3, "ms"], [1e-6, "µs"]];
  const rounded = Number(seconds.toPrecision(2));
  const [size, name] = units.find(([size]) => rounded >= size) ?? [1e-9, "ns"];
  return `${(rounded / size).toLocaleString("en", { maximumSignificantDigits: 2 })}\u00a0${name}`;
}

/** @returns {void} */
function setUpCount() {
  /** A browser's clock may be no finer. */
  const SHORTEST_SECONDS = 0.001;
  const readSize = menu("count-n");
  const sizes = data.offer.searchSizes.filter((n) => n <= LARGEST_COUNTED);
  const outcome = byId("count-outcome", HTMLElement);
  const table = byId("count-table", HTMLElement);
  /** @type {(seconds: number) => string} */
  const time = (seconds) => (seconds < SHORTEST_SECONDS ? `under ${inUnits(SHORTEST_SECONDS)}` : inUnits(seconds));

  address.follow("count", (signal) => {
    const largest = Number(readSize(sizes.map((n) => [n]), 16));
    outcome.replaceChildren(element("p", "conclusion", element("strong", "total", "…"), " counting"));
    table.replaceChildren();
    meanwhile(outcome, signal, async () => {
      /** @type {string[][]} */
      const rows = [];
      let before = 0;
      for (const n of sizes.filter((n) => n <= largest)) {
        const { count, seconds } = await ask("count", { board: emptyBoard(n) }, signal);
        const total = Number(count);
        rows.unshift([String(n), grouped(total), before ? `${(total / before).toFixed(1)}×` : "", time(seconds)]);
        before = total;
        table.replaceChildren(figuresTable("The solutions for each n", ["n", "solutions", "against n\u00a0−\u00a01", "time"], rows));
        if (n < largest) continue;
        outcome.replaceChildren(element("p", "conclusion", element("strong", "total", grouped(total)), ` solutions for n\u00a0=\u00a0${n}, counted in ${time(seconds)}.`));
      }
    });
  });
}
