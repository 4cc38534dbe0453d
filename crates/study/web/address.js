"use strict";
/* exported address */

/**
 * Draws a section from the address. `signal` tells when that drawing is out of date. What it returns
 * is called whenever the window's width changes.
 * @typedef {(() => void) | void} Fit
 * @typedef {(signal: AbortSignal) => Promise<Fit> | Fit} Draw
 */

/**
 * A part of an address, which may be of any length.
 * @param {string} text
 * @returns {string}
 */
function quoted(text) {
  const LONGEST = 60;
  return `“${text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}”`;
}

/**
 * The page's whole state is the place on view and the settings, each named after its section. A
 * control only changes the settings, and a section draws itself from them alone, controls and all.
 * So the two cannot disagree.
 *
 * An address such as `#race&race-n=8&race-step=120` has only the settings that its section needs,
 * since it is made to be shared. The browser's history keeps the others.
 */
class Address {
  /** Browsers refuse a page that rewrites its address about a hundred times in half a minute. */
  static MOST_WRITES = 40;
  static WRITES_WINDOW_MS = 30_000;
  static SLOW_WRITE_MS = 1000;
  /** A link to a puzzle must not give its answer away. */
  static NEVER_SHARED = ["puzzle-queens", "puzzle-hint"];

  /** The id of a section, or of a lesson. */
  place = "";
  settings = new URLSearchParams();
  /** @type {Map<string, Draw>} */
  sections = new Map();
  drawing = new AbortController();
  /** What was asked for while the section was being drawn. @type {(() => void)[]} */
  waiting = [];
  /** @type {Fit} */
  fitSection = undefined;
  /** @type {number[]} */
  writeTimes = [];
  /** The timer of a write that has been put off, or 0. */
  pendingWrite = 0;

  /**
   * Shows the place, and from now on follows the browser's buttons and the page's own links.
   * @returns {Promise<void>}
   */
  async start() {
    addEventListener("popstate", (event) => this.load(event.state));
    // Coming back from another page, a browser may put old values into the controls.
    addEventListener("pageshow", (event) => event.persisted && this.draw());
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest('a[href^="#"]');
      if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const { place, settings } = Address.parse(link.hash);
      this.push(place, Object.fromEntries(settings));
      this.visit(settings);
    });
    onResize(() => this.fit());
    await this.load(history.state);
  }

  /**
   * @param {string} hash
   * @returns {{place: string, settings: URLSearchParams}}
   */
  static parse(hash) {
    const [place, ...settings] = hash.slice(1).split("&");
    return { place, settings: new URLSearchParams(settings.join("&")) };
  }

  /**
   * @param {{settings?: string} | null} seen An entry that has been seen before. The browser restores its scrolling.
   * @returns {Promise<void>}
   */
  async load(seen) {
    clearTimeout(this.pendingWrite);
    this.pendingWrite = 0;
    Object.assign(this, Address.parse(location.hash));
    if (seen?.settings) this.settings = new URLSearchParams(seen.settings);
    await (!seen && this.place ? this.visit(this.settings) : this.draw());
  }

  /** @returns {HTMLElement} The section or lesson that the address names, or else the first in the menu. */
  placeOnView() {
    const places = [...document.querySelectorAll("main > section, .lesson")].filter((place) => place instanceof HTMLElement);
    const first = byId("menu", HTMLElement).querySelector("a")?.hash.slice(1);
    return places.find(({ id }) => id === this.place) ?? places.find(({ id }) => id === first) ?? places[0];
  }

  /**
   * Shows the place and nothing else.
   * @returns {Promise<void>}
   */
  async draw() {
    this.drawing.abort();
    this.drawing = new AbortController();
    this.fitSection = undefined;
    this.waiting = [];
    const { signal } = this.drawing;
    const place = this.placeOnView();
    const section = place.closest("section") ?? place;
    showOnly(place, section);
    if (this.place && this.place !== place.id) this.complain(`This page has no part called ${quoted(this.place)}.`);
    section.setAttribute("aria-busy", "true");
    try {
      this.fitSection = await this.sections.get(section.id)?.(signal);
      section.classList.remove("undrawn");
    } catch (error) {
      if (signal.aborted) return;
      section.classList.add("undrawn");
      (section.querySelector(".trouble") ?? byId("complaints", HTMLElement)).append(trouble(error));
    }
    if (signal.aborted) return;
    section.removeAttribute("aria-busy");
    this.fit();
    for (const act of this.waiting.splice(0)) act();
  }

  /**
   * Does this now, or once the section is drawn. A click on a button first ends the typing in a
   * field, which starts a new drawing.
   * @param {() => void} act
   * @returns {void}
   */
  whenDrawn(act) {
    if (document.querySelector("main > [aria-busy]")) this.waiting.push(act);
    else act();
  }

  /** @returns {void} */
  fit() {
    this.fitSection?.();
    fitTables();
  }

  /**
   * Draws the place and goes there. A link that names a moment opens on its boards, once they have come.
   * @param {URLSearchParams} named The settings that the link gave.
   * @returns {Promise<void>}
   */
  async visit(named) {
    const drawn = this.draw();
    const { signal } = this.drawing;
    const place = this.placeOnView();
    scrollTo(0, 0);
    moveFocusTo(place.querySelector("h2, h3"));
    await drawn;
    const namesMoment = [...named.keys()].some((key) => key.startsWith(`${place.id}-`));
    if (signal.aborted || !namesMoment || byId("complaints", HTMLElement).hasChildNodes()) return;
    const stage = place.querySelector(place.matches(".undrawn") ? ".trouble" : ".stage");
    stage?.scrollIntoView();
    // On a small screen, what the link names may lie below the controls.
    place.querySelector(".named")?.scrollIntoView({ block: "nearest" });
    moveFocusTo(stage);
  }

  /**
   * Tells the reader what is wrong with the address, until it changes.
   * @param {string} words
   * @returns {void}
   */
  complain(words) {
    byId("complaints", HTMLElement).append(element("p", "warning", words));
  }

  /**
   * The setting if it is allowed, and else `usual`.
   * @param {string} key
   * @param {(value: string) => boolean} isAllowed
   * @param {string} usual
   * @returns {string}
   */
  read(key, isAllowed, usual) {
    const value = this.settings.get(key);
    if (!value) return usual;
    if (isAllowed(value)) return value;
    this.complain(`The address asks for ${key} ${quoted(value)}, which this page does not have. It shows ${usual || "none"}.`);
    return usual;
  }

  /**
   * @param {string} section
   * @param {Draw} draw
   * @returns {void}
   */
  follow(section, draw) {
    this.sections.set(section, draw);
    byId(section, HTMLElement).classList.add("undrawn");
  }

  /**
   * A choice, which the Back button undoes.
   * @param {Record<string, string>} changes
   * @returns {Promise<void>}
   */
  choose(changes) {
    this.push(this.placeOnView().id, changes);
    return this.draw();
  }

  /**
   * A change that is on view already, and too small for the Back button: a step of a race.
   * @param {Record<string, string>} changes
   * @param {{canWait?: boolean}} [haste] While a race plays, the browser hears of its step now and then.
   * @returns {void}
   */
  note(changes, { canWait = false } = {}) {
    this.change(this.placeOnView().id, changes);
    this.writeTimes = this.writeTimes.filter((time) => time > performance.now() - Address.WRITES_WINDOW_MS);
    if (!canWait && this.writeTimes.length < Address.MOST_WRITES) this.write();
    else this.pendingWrite ||= setTimeout(() => this.write(), Address.SLOW_WRITE_MS);
  }

  /**
   * @param {string} place
   * @param {Record<string, string>} changes
   * @returns {void}
   */
  push(place, changes) {
    if (this.pendingWrite) this.write();
    const before = String(this.settings);
    this.change(place, changes);
    const isNew = this.hash() !== location.hash || String(this.settings) !== before;
    if (isNew) history.pushState({ settings: String(this.settings) }, "", this.hash());
  }

  /**
   * @param {string} place
   * @param {Record<string, string>} changes An empty value stands for the default.
   * @returns {void}
   */
  change(place, changes) {
    this.place = place;
    for (const [key, value] of Object.entries(changes)) {
      if (value) this.settings.set(key, value);
      else this.settings.delete(key);
    }
  }

  /** @returns {void} */
  write() {
    clearTimeout(this.pendingWrite);
    this.pendingWrite = 0;
    this.writeTimes.push(performance.now());
    history.replaceState({ settings: String(this.settings) }, "", this.hash());
  }

  /** @returns {string} */
  hash() {
    const { id } = this.placeOnView();
    const sections = this.settings.get(`${id}-n`) === "own" ? [id, "board"] : [id];
    /** @type {(key: string) => boolean} */
    const isShared = (key) => sections.includes(key.split("-")[0]) && !Address.NEVER_SHARED.includes(key);
    const shared = new URLSearchParams([...this.settings].filter(([key]) => isShared(key)));
    const readable = String(shared).replace(/%(2C|3A|3D)/g, decodeURIComponent);
    return `#${this.place}${readable && "&"}${readable}`;
  }
}

const address = new Address();
