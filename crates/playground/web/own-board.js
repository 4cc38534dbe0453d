"use strict";
/* exported ownBoard, settingsOfBoard, setUpOwnBoard */

/** What no longer holds once the reader's board has changed. */
const BOARD_RESETS = ["board-patient", "race-step", "race-speed"];
const USUAL_SIZE = 8;

/** @returns {Sketch} */
function ownBoard() {
  const n = Number(address.read("board-n", (value) => data.offer.searchSizes.map(String).includes(value), String(USUAL_SIZE)));
  const queens = readSquares("board-queens", n);
  return { n, queens, blocked: readSquares("board-blocked", n, queens) };
}

/** @type {(board: Sketch) => Record<string, string>} */
const settingsOfBoard = ({ n, queens, blocked }) =>
  ({ "board-n": String(n), "board-queens": writeSquares(queens), "board-blocked": writeSquares(blocked), ...defaultsOf(BOARD_RESETS) });

/**
 * @param {Sketch} board
 * @param {string} count
 * @returns {HTMLElement}
 */
function drawRemaining(board, count) {
  const total = BigInt(count);
  const words = isPlain(board) ? "solutions on the empty board"
    : board.queens.length === board.n ? "solution, and it is on the board"
    : total === 1n ? "solution remains" : "solutions remain";
  const why = total ? "" : "No queens attack each other yet, but there is no way to place the rest.";
  return element("p", "conclusion", element("strong", "total", total.toLocaleString("en")), ` ${words}. `, why);
}

/**
 * Lists the solutions for a moment. If there are too many, a board of middling size is counted by a
 * faster solver, which cannot say through which squares they go. A large one waits for the reader.
 * @param {Sketch} board
 * @param {(through: number[][]) => void} showMap
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function countRemaining(board, showMap, signal) {
  const place = byId("board-remaining", HTMLElement);
  const isPatient = Boolean(address.read("board-patient", (value) => value === "yes", ""));
  const { map, met } = await ask("map", { board, isPatient }, signal);
  if (map) {
    showMap(map.map.map((row) => row.map(Number)));
    return place.replaceChildren(drawRemaining(board, map.count));
  }
  /** @type {(words: string) => HTMLElement} */
  const soFar = (words) => (met
    ? element("p", "conclusion", "At least ", element("strong", "total", grouped(met)), ` solutions remain. ${words}`)
    : element("p", "conclusion", `A short search has met no solution. ${words}`));
  /** @type {(label: string) => HTMLElement} */
  const offer = (label) => element("p", "", passingButton(label, () => address.choose({ "board-patient": "yes" })));
  if (board.n > LARGEST_COUNTED) {
    return place.replaceChildren(soFar("With much of the board open, a full count could take years. Each queen that you fix shortens it."), offer("Count on"));
  }
  place.replaceChildren(soFar("Counting on…"));
  const { count } = await ask("count", { board }, signal);
  place.replaceChildren(drawRemaining(board, count), offer("Count them for each square"));
}

/** @returns {void} */
function setUpOwnBoard() {
  let board = emptyBoard(USUAL_SIZE);
  let tool = "queen";
  /** @type {(changes: Partial<Sketch>) => void} */
  const change = (changes) => void address.choose(settingsOfBoard({ ...board, ...changes }));
  /** The board as it was before its size was changed, so that going back to that size loses nothing. */
  let whole = board;
  /** @type {(n: number) => Sketch} */
  const cutTo = (n) => {
    /** @type {(square: Square) => boolean} */
    const fits = (square) => Math.max(...square) < n;
    return { n, queens: whole.queens.filter(fits), blocked: whole.blocked.filter(fits) };
  };
  const sizes = byId("board-n", HTMLSelectElement);
  sizes.append(...data.offer.searchSizes.map((n) => new Option(String(n))));
  sizes.addEventListener("change", () => change(cutTo(Number(sizes.value))));
  byId("board-clear", HTMLElement).addEventListener("click", () => change(emptyBoard(board.n)));
  const readTool = menu("board-tool");
  const editor = new Editor("board-editor", (square, act) => {
    const deed = act === "click" ? tool : act;
    change({
      queens: (deed === "queen" ? toggled : without)(board.queens, square),
      blocked: (deed === "block" ? toggled : without)(board.blocked, square),
    });
  });

  address.follow("board", (signal) => {
    board = ownBoard();
    if (JSON.stringify(board) !== JSON.stringify(cutTo(board.n))) whole = board;
    sizes.value = String(board.n);
    tool = readTool([["queen", "fixes a queen"], ["block", "blocks a square"]], "queen");
    editor.show({ board });
    const place = byId("board-remaining", HTMLElement);
    const attack = describeAttacks(board.queens);
    if (attack) return place.replaceChildren(element("p", "warning", element("strong", "total", "0"), ` solutions remain. ${attack}`));
    place.replaceChildren(element("p", "conclusion", element("strong", "total", "…"), " counting"));
    meanwhile(place, signal, () => countRemaining(board, (through) => editor.show({ board, through }), signal));
  });
}
