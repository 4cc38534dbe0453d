"use strict";
/* exported TickBoxes */

/**
 * What a race asks of its solvers.
 * @typedef {{wantsAll?: boolean, isPlain?: boolean}} Demands
 */

/**
 * A box to tick for each solver. The setting of the same name lists those that are ticked. Whenever
 * a box is not as the reader left it, a line below them says why.
 */
class TickBoxes {
  static FEWEST = 2;
  static WITH_OPTIONS = /^[\w-]+(:[\w-]{1,30}=[\w.+-]{1,30}){1,9}$/;

  /** @type {{solver: Entrant, box: HTMLInputElement}[]} */
  entries = [];
  /** @type {string[]} */
  ticked = [];
  /** Those that the address names, but that cannot do what is asked. @type {string[]} */
  sittingOut = [];

  /**
   * @param {string} id
   * @param {Entrant[]} solvers
   * @param {number} most One more takes the place of the one that was ticked first.
   * @param {string[]} resets
   */
  constructor(id, solvers, most, resets) {
    this.id = id;
    this.solvers = solvers;
    this.most = most;
    this.resets = resets;
    this.status = byId(`${id}-status`, HTMLElement);
    solvers.forEach((solver) => this.addBox(solver));
    source.live?.offerOptions(this);
  }

  /**
   * @param {Entrant} solver
   * @returns {void}
   */
  addBox(solver) {
    const { name } = solver;
    const box = Object.assign(element("input", ""), { type: "checkbox", value: name, autocomplete: "off" });
    box.addEventListener("change", () => (box.checked ? this.tick(name) : this.untick(box)));
    byId(this.id, HTMLFieldSetElement).append(element("label", "", box, solverName(name)));
    this.entries.push({ solver, box });
  }

  /**
   * @param {string} name
   * @returns {void}
   */
  tick(name) {
    const wanted = [...new Set([...this.ticked, name])];
    this.choose(wanted.slice(-this.most));
    this.say(wanted.slice(0, -this.most), `was unticked to make room: there are ${this.most} lanes.`);
  }

  /**
   * @param {HTMLInputElement} box
   * @returns {void}
   */
  untick(box) {
    const wanted = this.ticked.filter((name) => name !== box.value);
    if (wanted.length >= TickBoxes.FEWEST) return this.choose(wanted);
    box.checked = true;
    this.status.replaceChildren();
    this.say([box.value], "stays ticked, since a race needs two. Tick another first.");
  }

  /**
   * @param {string[]} names
   * @returns {void}
   */
  choose(names) {
    address.choose({ [this.id]: names.join(","), ...defaultsOf(this.resets) });
  }

  /**
   * @param {string[]} who
   * @param {string} what
   * @returns {void}
   */
  say(who, what) {
    this.status.append(...who.map((name) => element("span", "", solverName(name), ` ${what} `)));
  }

  /**
   * Where the solvers are at hand, a name may set any options. The solver itself judges them.
   * @param {string} name
   * @returns {Entrant | undefined}
   */
  find(name) {
    const stem = source.live && TickBoxes.WITH_OPTIONS.test(name) ? name.split(":")[0] : name;
    const solver = this.solvers.find((known) => known.name === name) ?? this.solvers.find((known) => known.name === stem);
    return solver && { ...solver, name };
  }

  /** @returns {string[]} The solvers that the address names, each of which now has a box. */
  wanted() {
    /** @type {(list: string) => boolean} */
    const isOffered = (list) => list.split(",").length <= this.most && list.split(",").every((name) => this.find(name));
    const usual = this.solvers.slice(0, this.most).map(({ name }) => name);
    const names = [...new Set(address.read(this.id, isOffered, usual.join(",")).split(","))];
    for (const solver of names.map((name) => this.find(name))) {
      if (solver && !this.entries.some(({ box }) => box.value === solver.name)) this.addBox(solver);
    }
    return names;
  }

  /**
   * Sets the boxes from the address.
   * @param {Demands} [demands]
   * @returns {Entrant[]} The solvers that race.
   */
  read({ wantsAll = false, isPlain = true } = {}) {
    const wanted = this.wanted();
    /** @type {(solver: Entrant) => string} */
    const lack = ({ findsAll, takesBoards }) =>
      (!isPlain && !takesBoards ? "takes the empty board only" : wantsAll && !findsAll ? "finds one solution only" : "");
    const lacks = new Map(this.entries.map(({ solver }) => [solver.name, lack(solver)]));
    const able = wanted.filter((name) => !lacks.get(name));
    const spare = [...lacks.keys()].filter((name) => !lacks.get(name) && !able.includes(name));
    const added = spare.slice(0, Math.max(0, TickBoxes.FEWEST - able.length));
    const before = this.ticked;
    this.ticked = [...able, ...added];

    this.status.replaceChildren();
    const returning = this.sittingOut.filter((name) => this.ticked.includes(name));
    this.say(returning, "is ticked again, since it can run this race.");
    if (returning.length) this.say(before.filter((name) => !this.ticked.includes(name)), "was unticked, since it only stood in.");
    this.sittingOut = wanted.filter((name) => lacks.get(name));
    for (const name of this.sittingOut) this.say([name], `was unticked, since it ${lacks.get(name)}.`);
    this.say(added, "was ticked, since a race needs two.");
    for (const { box } of this.entries) {
      box.checked = this.ticked.includes(box.value);
      box.disabled = Boolean(lacks.get(box.value));
    }
    const reasons = [...new Set(lacks.values())].filter(Boolean).join(", or ");
    byId(`${this.id}-unable`, HTMLElement).textContent = reasons && `A solver that is greyed out ${reasons}.`;
    return this.entries.filter(({ box }) => box.checked).map(({ solver }) => solver);
  }
}
