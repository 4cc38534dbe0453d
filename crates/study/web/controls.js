"use strict";
/* exported menu, tickBoxes */

/** @type {(keys: string[]) => Record<string, string>} */
const defaultsOf = (keys) => Object.fromEntries(keys.map((key) => [key, ""]));

/**
 * A menu whose value is the setting of the same name. It offers the options that it is read with.
 * @param {string} id
 * @param {string[]} [resets] Settings that go back to their defaults when this one is changed.
 * @returns {(options: [value: string | number, label?: string][], usual: string | number) => string}
 */
function menu(id, resets = []) {
  const select = byId(id, HTMLSelectElement);
  select.addEventListener("change", () => address.choose({ [id]: select.value, ...defaultsOf(resets) }));
  return (options, usual) => {
    const made = options.map(([value, label]) => new Option(label ?? String(value), String(value)));
    const markup = made.map((option) => option.outerHTML).join("");
    if (select.innerHTML !== markup) select.replaceChildren(...made);
    const values = made.map(({ value }) => value);
    select.value = address.read(id, (value) => values.includes(value), values.includes(String(usual)) ? String(usual) : values[0]);
    return select.value;
  };
}

/**
 * A box to tick for each solver. The setting of the same name lists those that are ticked. Whenever
 * a box is not as the reader left it, a line below them says why.
 * @param {string} id
 * @param {Entrant[]} solvers
 * @param {number} most One more takes the place of the one that was ticked first.
 * @param {string[]} resets
 * @returns {(wantsAll?: boolean) => Entrant[]}
 */
function tickBoxes(id, solvers, most, resets) {
  const FEWEST = 2;
  const names = solvers.map(({ name }) => name);
  const status = byId(`${id}-status`, HTMLElement);
  /** @type {string[]} */
  let ticked = [];
  /** @type {string[]} */
  let sittingOut = [];
  /** @type {(who: string[], what: string) => void} */
  const say = (who, what) => status.append(...who.map((name) => element("span", "", solverName(name), ` ${what} `)));

  const boxes = names.map((name) => {
    const box = Object.assign(element("input", ""), { type: "checkbox", value: name, autocomplete: "off" });
    box.addEventListener("change", () => {
      const wanted = box.checked ? [...ticked, name] : ticked.filter((other) => other !== name);
      if (wanted.length < FEWEST) {
        box.checked = true;
        status.replaceChildren();
        say([name], "stays ticked, since a race needs two. Tick another first.");
      } else {
        address.choose({ [id]: wanted.slice(-most).join(","), ...defaultsOf(resets) });
        say(wanted.slice(0, -most), `was unticked to make room: there are ${most} lanes.`);
      }
    });
    byId(id, HTMLFieldSetElement).append(element("label", "", box, solverName(name)));
    return box;
  });

  return (wantsAll = false) => {
    const allowed = solvers.filter(({ findsAll }) => findsAll || !wantsAll).map(({ name }) => name);
    /** @type {(list: string) => boolean} */
    const isOffered = (list) => list.split(",").length <= most && list.split(",").every((name) => names.includes(name));
    const wanted = [...new Set(address.read(id, isOffered, names.slice(0, most).join(",")).split(","))];
    const able = wanted.filter((name) => allowed.includes(name));
    const added = allowed.filter((name) => !able.includes(name)).slice(0, Math.max(0, FEWEST - able.length));
    const before = ticked;
    ticked = [...able, ...added];

    status.replaceChildren();
    const returning = sittingOut.filter((name) => ticked.includes(name));
    say(returning, "is ticked again, since one solution is enough now.");
    if (returning.length) say(before.filter((name) => !ticked.includes(name)), "was unticked, since it only stood in.");
    sittingOut = wanted.filter((name) => !allowed.includes(name));
    say(sittingOut, "was unticked, since it finds one solution only.");
    say(added, "was ticked, since a race needs two.");
    for (const box of boxes) {
      box.checked = ticked.includes(box.value);
      box.disabled = !allowed.includes(box.value);
    }
    return solvers.filter(({ name }) => ticked.includes(name));
  };
}
