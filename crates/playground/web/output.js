"use strict";
/* exported setUpOutput */

/** The setting for each option that the judge may advise. @type {Record<string, string>} */
const OUTPUT_SETTINGS = { input_format: "output-layout", queen: "output-queen", ignore: "output-ignore", task: "output-task" };

/**
 * @param {Position} position
 * @param {Sketch} board The question. A placement of another size is drawn on an empty board.
 * @param {string} caption
 * @returns {HTMLElement}
 */
function drawPosition({ n, queens, attacks }, board, caption) {
  const strokes = attacks.map(({ first, second }) => ({ look: "attack bold", through: [first, second] }));
  return captioned(drawOnBoard(n === board.n ? board : emptyBoard(n), piecesOn(queens, "queen"), { strokes }), caption);
}

/**
 * @param {Judged} judged
 * @param {Output} output
 * @returns {HTMLElement[]}
 */
function drawJudged({ verdict, findings, advice, changes, witnesses, line, shown }, { board, task }) {
  const right = { one: "a right answer", count: "the right count", all: "every solution, once each" }[task];
  /** @type {Record<string, [look: string, title: string, words: string]>} */
  const headings = {
    agreed: ["conclusion passed", "Right ✓", `This is ${right} for n\u00a0=\u00a0${board.n}${isPlain(board) ? "" : ", on your board"}.`],
    disagreed: ["warning", "Wrong ✗", ""],
    unreadable: ["conclusion", "Unreadable", "It may be right or wrong."],
  };
  const [look, title, words] = headings[verdict] ?? ["conclusion", "No verdict", findings.length ? "" : `It ${verdict}.`];
  /** @type {(text: string) => string} */
  const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
  const parts = [element("p", look, element("strong", "total", title), ` ${words}`), ...findings.flatMap(({ kind, message }, index) => {
    const witness = witnesses[index];
    const where = line && index === 0 ? `, on line\u00a0${grouped(line)}` : "";
    return [element("p", "finding", sentence(message)), ...(witness ? [drawPosition(witness, board, `The ${kind} placement${where}.`)] : [])];
  })];
  if (advice) parts.push(element("p", "finding", sentence(advice)));
  const settings = Object.entries(changes).map(([key, values]) => [OUTPUT_SETTINGS[key], values.join("|")]);
  if (settings.length) parts.push(element("p", "", passingButton("Do that here", () => address.choose(Object.fromEntries(settings)))));
  const caption = line ? `The placement on line\u00a0${grouped(line)}, as it was read.` : "The first placement in the text, as it was read.";
  // The first placement would not be the one that a finding speaks of.
  if (shown && !witnesses.some(Boolean) && (line || !findings.length)) parts.push(drawPosition(shown, board, caption));
  return parts;
}

/**
 * The box for the output. A short text stands in the box and in the address. A long one is held
 * aside, since Chromium stands still for many seconds over a box with thousands of lines.
 */
class PasteBox {
  static SHORT = { characters: 8000, lines: 500 };
  static MOST_CHARACTERS = 5_000_000;

  box = byId("output-text", HTMLTextAreaElement);
  status = byId("output-length", HTMLElement);
  long = "";

  constructor() {
    this.box.addEventListener("paste", (event) => this.intercept(event, event.clipboardData?.getData("text/plain") ?? ""));
    this.box.addEventListener("beforeinput", (event) => this.intercept(event, event.data ?? ""));
    this.box.addEventListener("input", () => this.take(this.box.value));
  }

  /**
   * @param {string} text
   * @returns {boolean}
   */
  static isShort(text) {
    return text.length <= PasteBox.SHORT.characters && text.split("\n").length <= PasteBox.SHORT.lines;
  }

  /**
   * Takes a long text before it gets into the box.
   * @param {Event} event
   * @param {string} added In place of the selection.
   * @returns {void}
   */
  intercept(event, added) {
    const { value, selectionStart, selectionEnd } = this.box;
    const text = value.slice(0, selectionStart) + added + value.slice(selectionEnd);
    if (PasteBox.isShort(text)) return;
    event.preventDefault();
    this.take(text);
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  take(text) {
    if (text.length > PasteBox.MOST_CHARACTERS) {
      this.status.textContent = `That was not pasted: this page takes ${grouped(PasteBox.MOST_CHARACTERS)} characters. The command nqueens check takes more.`;
      return;
    }
    const isShort = PasteBox.isShort(text);
    this.long = isShort ? "" : text;
    address.note({ "output-text": isShort ? text : "", "output-long": isShort ? "" : "yes" });
    address.draw();
  }

  /** @returns {string} */
  read() {
    const LONGEST_PREVIEW = 600;
    const short = address.read("output-text", PasteBox.isShort, "");
    const isLong = !short && address.settings.has("output-long");
    if (this.box.value !== short) this.box.value = short;
    this.box.placeholder = isLong ? this.long.slice(0, LONGEST_PREVIEW) : "";
    const note = this.long
      ? `All ${grouped(this.long.length)} characters are judged, but the box shows only their beginning, and a link will not hold them. Paste or type to replace them.`
      : "The text was too long for this link. Paste it again.";
    this.status.textContent = isLong ? note : "";
    return isLong ? this.long : short;
  }
}

/**
 * A field whose value is the setting of the same name.
 * @param {string} id
 * @returns {() => string}
 */
function textField(id) {
  const field = byId(id, HTMLInputElement);
  field.addEventListener("change", () => address.choose({ [id]: field.value }));
  return () => (field.value = address.read(id, (value) => value.length <= field.maxLength, ""));
}

/** @returns {void} */
function setUpOutput() {
  const readBoard = boardMenu("output-n");
  const readTask = menu("output-task");
  const readLayout = menu("output-layout");
  const readQueen = textField("output-queen");
  const readIgnore = textField("output-ignore");
  const pasted = new PasteBox();

  address.follow("output", async (signal) => {
    const output = {
      board: readBoard(data.offer.searchSizes, 8),
      task: readTask([["one", "one solution"], ["all", "all solutions"], ["count", "how many there are"]], "one"),
      input_format: readLayout(edition.layouts.map((name) => [name]), "auto"),
      queen: readQueen(),
      ignore: readIgnore(),
      text: pasted.read(),
    };
    if (output.input_format !== "auto" || output.queen || output.ignore) byId("output-reading", HTMLDetailsElement).open = true;
    const parts = output.text.trim() ? drawJudged(await ask("output", output, signal), output) : [element("p", "awaited aside", "The verdict will be here.")];
    byId("output-verdict", HTMLElement).replaceChildren(...parts);
  });
}
