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
function drawJudged({ verdict, findings, advice, changes, witnesses, first }, { board, task }) {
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
    return [element("p", "finding", sentence(message)), ...(witness ? [drawPosition(witness, board, `The ${kind} placement.`)] : [])];
  })];
  if (advice) parts.push(element("p", "finding", sentence(advice)));
  const settings = Object.entries(changes).map(([key, values]) => [OUTPUT_SETTINGS[key], values.join("|")]);
  if (settings.length) parts.push(element("p", "", button("Do that here", () => address.choose(Object.fromEntries(settings)))));
  if (first && !witnesses.some(Boolean)) parts.push(drawPosition(first, board, "The first placement in the text, as it was read."));
  return parts;
}

/** The box for the output. The address holds its text, unless that would make too long a link. */
class PasteBox {
  static LONGEST_IN_ADDRESS = 8000;
  /** A browser takes seconds to lay out much more than this, and the tab would stand still. */
  static MOST_CHARACTERS = 400_000;
  static MOST_LINES = 15_000;

  box = byId("output-text", HTMLTextAreaElement);
  status = byId("output-length", HTMLElement);
  /** The last text that was too long for the address. */
  long = "";

  constructor() {
    this.box.addEventListener("beforeinput", (event) => {
      const { value, selectionStart, selectionEnd } = this.box;
      const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
      if (PasteBox.fits(value.slice(0, selectionStart) + added + value.slice(selectionEnd))) return;
      event.preventDefault();
      this.status.textContent = `That was not pasted: this box takes ${grouped(PasteBox.MOST_CHARACTERS)} characters in ${grouped(PasteBox.MOST_LINES)} lines. The command nqueens check takes more.`;
    });
    this.box.addEventListener("input", () => {
      const { value } = this.box;
      const isLong = value.length > PasteBox.LONGEST_IN_ADDRESS;
      if (isLong) this.long = value;
      address.note({ "output-text": isLong ? "" : value, "output-long": isLong ? "yes" : "" });
      address.draw();
    });
  }

  /**
   * @param {string} text
   * @returns {boolean}
   */
  static fits(text) {
    return text.length <= PasteBox.MOST_CHARACTERS && text.split("\n").length <= PasteBox.MOST_LINES;
  }

  /** @returns {string} */
  read() {
    const short = address.read("output-text", (text) => text.length <= PasteBox.LONGEST_IN_ADDRESS, "");
    const isLong = !short && address.settings.has("output-long");
    const text = isLong ? this.long : short;
    if (this.box.value !== text) this.box.value = text;
    const note = text ? "This text is too long for the address, so a link will not hold it." : "The text was too long for this link. Paste it again.";
    this.status.textContent = isLong ? note : "";
    return text;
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
