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
 * The page's whole state is in its address: `#race&race-n=8&race-step=120` is the place on view,
 * and then settings, each named after its section. A control only changes the address, and a section
 * draws itself, controls and all, from the address alone. So the two cannot disagree.
 */
class Address {
  /** Browsers refuse a page that rewrites its address about a hundred times in half a minute. */
  static MOST_WRITES = 40;
  static WRITES_WINDOW_MS = 30_000;
  static SLOW_WRITE_MS = 1000;

  /** The id of a section, or of a lesson. */
  place = "";
  settings = new URLSearchParams();
  /** @type {Map<string, Draw>} */
  sections = new Map();
  drawing = new AbortController();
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
    addEventListener("popstate", (event) => this.load(Boolean(event.state)));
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
    await this.load(Boolean(history.state));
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
   * @param {boolean} isSeen The browser restores the scrolling of an entry that has been seen before.
   * @returns {Promise<void>}
   */
  async load(isSeen) {
    clearTimeout(this.pendingWrite);
    this.pendingWrite = 0;
    Object.assign(this, Address.parse(location.hash));
    await (!isSeen && this.place ? this.visit(this.settings) : this.draw());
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
    section.removeAttribute("aria-busy");
    this.fit();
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
    this.change(place, changes);
    if (this.hash() !== location.hash) history.pushState({ isSeen: true }, "", this.hash());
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
    history.replaceState({ isSeen: true }, "", this.hash());
  }

  /** @returns {string} */
  hash() {
    const readable = String(this.settings).replace(/%(2C|3A|3D)/g, decodeURIComponent);
    return `#${this.place}${readable && "&"}${readable}`;
  }
}

const address = new Address();
