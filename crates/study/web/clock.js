"use strict";
/* exported Clock */

/** The buttons and the slider of a race. Its step and its speed are settings of its section. */
class Clock {
  /** A tab in the background gets no frames, and must not leap ahead when it returns. */
  static LONGEST_FRAME_MS = 250;
  /** Unless the reader picks a speed, a race plays at the lowest that ends within this time. */
  static LONGEST_USUAL_SECONDS = 45;
  /** In steps a second. */
  static SPEEDS = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000].flatMap((power) => [power, 2 * power, 5 * power]);

  /** While it plays, it lies between two steps. */
  time = 0;
  end = 0;
  /** @type {number[]} */
  solutionSteps = [];
  animation = 0;
  /** Tells when the race is out of date. Until another has come, the buttons do nothing. */
  signal = AbortSignal.abort();

  /**
   * @param {string} section
   * @param {(step: number) => void} draw
   */
  constructor(section, draw) {
    this.section = section;
    this.draw = draw;
    this.speed = byId(`${section}-speed`, HTMLSelectElement);
    this.speed.addEventListener("change", () => address.note({ [this.speed.id]: this.speed.value }));

    this.play = this.button("play", "Play", () => (this.animation ? this.jump(this.time) : this.start()));
    this.play.className = "primary";
    this.next = this.button("next", "Next solution", () => this.jump(this.nextSolution() ?? this.time));
    this.slider = Object.assign(element("input", ""), { id: `${section}-clock`, type: "range", min: "0", autocomplete: "off" });
    this.slider.setAttribute("aria-label", "Step");
    this.slider.addEventListener("input", () => this.signal.aborted || this.jump(Number(this.slider.value)));
    this.reading = Object.assign(element("span", "reading"), { id: `${section}-time` });
    byId(`${section}-transport`, HTMLElement).append(
      this.play,
      this.button("back", "Back", () => this.jump(Math.floor(this.time) - 1)),
      this.button("forward", "Step", () => this.jump(Math.floor(this.time) + 1)),
      this.next,
      this.button("end", "End", () => this.jump(this.end)),
      element("div", "scrubber", this.slider, this.reading),
    );
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {() => void} act
   * @returns {HTMLButtonElement}
   */
  button(name, label, act) {
    const button = Object.assign(element("button", "", label), { id: `${this.section}-${name}`, type: "button" });
    button.addEventListener("click", () => address.whenDrawn(() => this.signal.aborted || act()));
    return button;
  }

  /**
   * Takes on a race, and shows the step of it that the address names.
   * @param {number} end
   * @param {number[]} solutionSteps
   * @param {AbortSignal} signal The race stops when it is no longer on view.
   * @returns {void}
   */
  set(end, solutionSteps, signal) {
    this.signal = signal;
    this.end = end;
    this.solutionSteps = [...solutionSteps].sort((a, b) => a - b);
    this.slider.max = String(end);
    this.offerSpeeds();
    signal.addEventListener("abort", () => this.pause());
    const step = address.read(`${this.section}-step`, (value) => /^(\d+|end)$/.test(value), "0");
    this.show(step === "end" ? end : Number(step));
  }

  /**
   * Each speed says how long the race would take.
   * @returns {void}
   */
  offerSpeeds() {
    const SLOWEST_USUAL = 2;
    const usual = Clock.SPEEDS.find((speed) => speed >= Math.max(SLOWEST_USUAL, this.end / Clock.LONGEST_USUAL_SECONDS)) ?? Math.max(...Clock.SPEEDS);
    const chosen = Number(address.read(this.speed.id, (value) => Clock.SPEEDS.includes(Number(value)), String(usual)));
    const speeds = Clock.SPEEDS.filter((speed) => speed <= Math.max(this.end, usual, chosen));
    this.speed.replaceChildren(...speeds.map((speed) => new Option(`${grouped(speed)} (${Clock.duration(this.end / speed)})`, String(speed))));
    this.speed.value = String(chosen);
  }

  /**
   * @param {number} seconds
   * @returns {string}
   */
  static duration(seconds) {
    if (seconds < 100) return `${Math.ceil(seconds)} s`;
    return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${grouped(Math.round(seconds / 3600))} h`;
  }

  /** @returns {number} In steps a second, and 0 in a pause. */
  pace() {
    return this.animation ? Number(this.speed.value) : 0;
  }

  /** @returns {void} */
  redraw() {
    if (!this.signal.aborted) this.draw(Math.floor(this.time));
  }

  /** @returns {number | undefined} */
  nextSolution() {
    return this.solutionSteps.find((step) => step > this.time);
  }

  /**
   * @param {number} time
   * @returns {void}
   */
  show(time) {
    this.time = Math.max(0, Math.min(time, this.end));
    const step = Math.floor(this.time);
    this.slider.value = String(step);
    this.reading.textContent = `step ${grouped(step)} of ${grouped(this.end)}`;
    // A button that is truly disabled would drop the keyboard's focus.
    this.next.setAttribute("aria-disabled", String(this.nextSolution() === undefined));
    this.draw(step);
  }

  /**
   * @param {number} time
   * @returns {void}
   */
  jump(time) {
    this.pause();
    this.show(Math.floor(time));
    this.noteStep();
  }

  /** @returns {void} */
  noteStep() {
    address.note({ [`${this.section}-step`]: String(Math.floor(this.time)) }, { canWait: Boolean(this.animation) });
  }

  /** @returns {void} */
  start() {
    if (this.time >= this.end) this.show(0);
    this.play.textContent = "Pause";
    this.run(performance.now());
  }

  /**
   * @param {number} before
   * @returns {void}
   */
  run(before) {
    this.animation = requestAnimationFrame((now) => {
      const seconds = Math.max(0, Math.min(now - before, Clock.LONGEST_FRAME_MS)) / 1000;
      const time = this.time + seconds * Number(this.speed.value);
      if (time >= this.end) return this.jump(this.end);
      if (Math.floor(time) > this.time) this.show(time);
      else this.time = time;
      this.noteStep();
      this.run(now);
    });
  }

  /** @returns {void} */
  pause() {
    cancelAnimationFrame(this.animation);
    this.animation = 0;
    this.play.textContent = "Play";
  }
}
