"use strict";
/* exported menu, boardMenu, seedControl */

/** @type {(keys: string[]) => Record<string, string>} */
const defaultsOf = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));

/**
 * A menu whose value is the setting of the same name. It offers the options that it is read with.
 * @param {string} id
 * @param {string[]} [resets] Settings that go back to their defaults when this one is changed.
 * @returns {(options: [value: string | number, label?: string, isUnable?: boolean][], usual: string | number) => string}
 */
function menu(id, resets = []) {
  const select = byId(id, HTMLSelectElement);
  select.addEventListener("change", () => address.choose({ [id]: select.value, ...defaultsOf(resets) }));
  return (options, usual) => {
    const made = options.map(([value, label, isUnable = false]) =>
      Object.assign(new Option(label ?? String(value), String(value)), { disabled: isUnable }));
    const markup = made.map((option) => option.outerHTML).join("");
    if (select.innerHTML !== markup) select.replaceChildren(...made);
    const values = made.filter(({ disabled }) => !disabled).map(({ value }) => value);
    select.value = address.read(id, (value) => values.includes(value), values.includes(String(usual)) ? String(usual) : values[0]);
    return select.value;
  };
}

/**
 * A menu of empty boards by their size, and of the reader's own board where there is one.
 * @param {string} id
 * @param {string[]} [resets]
 * @returns {(sizes: number[], usual: number) => Sketch}
 */
function boardMenu(id, resets) {
  const read = menu(id, resets);
  return (sizes, usual) => {
    /** @type {[string, string][]} */
    const own = source.live ? [["own", "your board"]] : [];
    const chosen = read([...own, ...sizes.map((n) => /** @type {[number]} */ ([n]))], usual);
    return chosen === "own" && source.live ? source.live.ownBoard() : emptyBoard(Number(chosen));
  };
}

/**
 * The menu of the seeds that were recorded, or in its place a field that takes any. A seed stays a
 * string, since it may pass 2⁵³.
 * @param {string} id
 * @param {string[]} resets
 * @returns {() => string}
 */
function seedControl(id, resets) {
  const { seeds } = data.offer;
  if (seeds) {
    const read = menu(id, resets);
    return () => read(seeds.map((seed) => [seed]), 0);
  }
  const LARGEST = 2n ** 64n - 1n;
  /** @type {(text: string) => boolean} */
  const isSeed = (text) => /^\d{1,20}$/.test(text) && BigInt(text) <= LARGEST;
  const field = Object.assign(element("input", "field seed"), { id, type: "text", inputMode: "numeric", autocomplete: "off" });
  byId(id, HTMLSelectElement).replaceWith(field);
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("change", () => {
    const seed = field.value.trim();
    if (isSeed(seed)) address.choose({ [id]: seed, ...defaultsOf(resets) });
    else field.setCustomValidity(`A seed is a whole number from 0 to ${LARGEST}.`);
    field.reportValidity();
  });
  return () => {
    field.setCustomValidity("");
    field.value = address.read(id, isSeed, "0");
    return field.value;
  };
}
