"use strict";
/* exported setUpPuzzle */

/**
 * A hint in words, and on the board. The first says where to look, and the second gives the square.
 * @param {Hint} hint
 * @param {boolean} tellsSquare
 * @returns {{words: string, pieces: Piece[], areas: Area[]}}
 */
function explainHint(hint, tellsSquare) {
  if (hint.kind === "misplaced") {
    const { queens } = hint;
    const which = tellsSquare ? `: ${queens.map(named).join(", ")}` : "";
    const words = `${queens.length === 1 ? "One of your queens is" : `${queens.length} of your queens are`} not in the solution${which}.`;
    /** @type {Area} */
    const area = { look: "emptied", covers: (square) => tellsSquare && isAmong(square, queens) };
    return { words, pieces: tellsSquare ? piecesOn(queens, "frame", "wrong") : [], areas: [area] };
  }
  const { line, index, safe, answer } = hint;
  const left = safe.length === 1 ? "only one safe square" : `${counted(safe.length, "safe square")}, and no line has fewer`;
  return {
    words: `Look at ${line}\u00a0${index}: it has ${left}.${tellsSquare ? ` Its queen goes on ${named(answer)}.` : ""}`,
    pieces: piecesOn(tellsSquare ? [answer] : safe, "ring"),
    areas: [{ look: "chosen", covers: (square) => square[line === "row" ? 0 : 1] === index }],
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Square[]} queens The fixed ones too.
 * @returns {boolean}
 */
function isSolved({ solution }, queens) {
  return queens.length === solution.length && squaresOf(solution).every((square) => isAmong(square, queens));
}

/**
 * @param {Puzzle} puzzle
 * @param {Square[]} queens The fixed ones too.
 * @returns {HTMLElement}
 */
function drawStanding(puzzle, queens) {
  const attack = describeAttacks(queens);
  if (attack) return element("p", "warning", attack);
  if (isSolved(puzzle, queens)) return element("p", "conclusion passed", element("strong", "total", "Solved ✓"), " That is the only solution.");
  const { board } = puzzle;
  const lines = [...Array(board.n).keys()];
  for (const [axis, line] of ["row", "column"].entries()) {
    /** @type {(index: number) => boolean} */
    const isDead = (index) => queens.every((queen) => queen[axis] !== index) &&
      !lines.some((along) => isSafe(axis ? [along, index] : [index, along], board, queens));
    const dead = lines.find(isDead);
    if (dead !== undefined) return element("p", "warning", `A dead end: ${line}\u00a0${dead} has no safe square left. Take a queen back.`);
  }
  const missing = puzzle.board.n - queens.length;
  return element("p", "conclusion", element("strong", "total", String(missing)), missing === 1 ? " queen to go." : " queens to go.");
}

/**
 * The ways from a puzzle to the solvers, and to the command.
 * @param {Sketch} board
 * @param {string} command
 * @returns {(Node | string)[]}
 */
function puzzleLinks(board, command) {
  const race = { "race-n": "own", "race-solvers": "row-wise,forward-checking,forward-checking:order=fewest,dlx" };
  const link = linkTo(`#race&${new URLSearchParams({ ...settingsOfBoard(board), ...race })}`, "Race the solvers on this puzzle");
  return [link, ", which makes it your board. To print it: ", element("code", "", command)];
}

/** @returns {void} */
function setUpPuzzle() {
  /** A larger one takes long to prove unique, and longer still to solve by hand. */
  const LARGEST = 20;
  const HINTS = ["line", "square"];
  const PROGRESS = ["puzzle-queens", "puzzle-hint"];
  const readSize = menu("puzzle-n", PROGRESS);
  const readClues = menu("puzzle-by", PROGRESS);
  const readSeed = seedControl("puzzle-seed", PROGRESS);
  /** What is on view. @type {{board: Sketch, placed: Square[], seed: string, hint: string, signal: AbortSignal}} */
  let game = { board: emptyBoard(0), placed: [], seed: "0", hint: "", signal: AbortSignal.abort() };
  /** @type {(changes: Record<string, string>) => void} */
  const play = (changes) => void (game.signal.aborted || address.choose({ "puzzle-hint": "", ...changes }));

  const editor = new Editor("puzzle-editor", (square, act) => {
    const { board, placed } = game;
    if (act === "block" || isAmong(square, [...board.queens, ...board.blocked])) return;
    play({ "puzzle-queens": writeSquares((act === "empty" ? without : toggled)(placed, square)) });
  });
  const hintButton = byId("puzzle-hint", HTMLElement);
  hintButton.addEventListener("click", () => address.whenDrawn(() => play({ "puzzle-hint": HINTS[game.hint ? 1 : 0] })));
  byId("puzzle-clear", HTMLElement).addEventListener("click", () => play(defaultsOf(PROGRESS)));
  byId("puzzle-next", HTMLElement).addEventListener("click", () => address.whenDrawn(() =>
    play({ ...defaultsOf(PROGRESS), "puzzle-seed": String(BigInt.asUintN(64, BigInt(game.seed) + 1n)) })));

  address.follow("puzzle", async (signal) => {
    const n = Number(readSize(data.offer.searchSizes.filter((n) => n <= LARGEST).map((n) => [n]), 8));
    const by = readClues([["queens", "fixed queens"], ["blocks", "blocked squares"]], "queens");
    const seed = readSeed();
    const puzzle = await ask("puzzle", { n, by, seed }, signal);
    const { board } = puzzle;
    const placed = readSquares("puzzle-queens", n, [...board.queens, ...board.blocked]);
    const queens = [...board.queens, ...placed];
    game = { board, placed, seed, hint: address.read("puzzle-hint", (value) => HINTS.includes(value), ""), signal };
    const hint = game.hint ? await ask("hint", { board, queens: placed }, signal) : null;
    const help = hint && explainHint(hint, game.hint === "square");
    const solved = isSolved(puzzle, queens);
    editor.show({ board, placed, areas: help?.areas, pieces: solved ? piecesOn(queens, "frame", "solved") : help?.pieces });
    hintButton.textContent = help ? "Tell me the square" : "Hint";
    hintButton.setAttribute("aria-disabled", String(solved || game.hint === "square"));
    byId("puzzle-standing", HTMLElement).replaceChildren(drawStanding(puzzle, queens), help ? element("p", "status", help.words) : "");
    byId("puzzle-more", HTMLElement).replaceChildren(...puzzleLinks(board, `nqueens puzzle ${n} --by ${by} --seed ${seed}`));
  });
}
