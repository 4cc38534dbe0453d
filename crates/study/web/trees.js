"use strict";
/* exported setUpTrees */

/** @typedef {Rival & {side: string, shape: TreeShape, queens: number}} Side */

/**
 * @param {TreeShape} large
 * @param {TreeShape} small The tree with fewer queens, which need not have fewer dead ends.
 * @returns {string}
 */
function compareDeadEnds(large, small) {
  if (large.deadEnds === small.deadEnds) return `Both meet ${counted(small.deadEnds, "dead end")}.`;
  const lead = large.deadEnds > small.deadEnds ? "It also meets more" : "Yet it meets fewer";
  return `${lead} dead ends: ${grouped(large.deadEnds)} against ${grouped(small.deadEnds)}.`;
}

/**
 * @param {Side[]} sides
 * @returns {HTMLElement[]}
 */
function compareTrees(sides) {
  const [small, large] = [...sides].sort((a, b) => a.queens - b.queens);
  const cut = sides.find(({ shape }) => shape.ending === "cut");
  const factor = small.queens ? `${times(large.queens / small.queens)} as many queens as ` : "more queens than ";
  const conclusion = cut ? ["The search of ", lessonLink(cut.racer.name), " was cut off, so its figures are those of a part of its tree. A smaller board gives a fair comparison."]
    : small.queens === large.queens ? [`Both trees have ${counted(small.queens, "queen")}. A tree shows the queens that are placed, and not the squares that are tried in vain.`]
    : [lessonLink(large.racer.name), ` places ${factor}`, lessonLink(small.racer.name), `. ${compareDeadEnds(large.shape, small.shape)}`, ...howTheyDiffer(large, small)];
  const depths = small.shape.levels.map((_, above) => String(above + 1));
  const rows = sides.map(({ racer, shape, queens }) => [lessonLink(racer.name), ...[...shape.levels, queens].map(grouped)]);
  return [element("p", "conclusion", ...conclusion), figuresTable("Queens placed at each depth", ["depth", ...depths, "all"], rows)];
}

/**
 * A tree's card, with a place for its picture.
 * @param {Side} side
 * @param {boolean} isDrawn
 * @returns {HTMLElement}
 */
function fillTreeCard({ side, racer, habits, shape, queens }, isDrawn) {
  const weighed = shape.met === shape.solutions ? "" : `, counting as ${grouped(shape.solutions)}`;
  const figures = `${counted(queens, "queen")} placed, ${counted(shape.deadEnds, "dead end")}, ${counted(shape.met, "solution")}${weighed}`;
  const picture = element("div", "");
  const card = byId(`trees-${side}-figure`, HTMLElement);
  card.replaceChildren(element("h3", "", lessonLink(racer.name)), element("p", "aside", figures), picture);
  if (startsFromRim(habits)) {
    card.append(element("p", "comb", element("strong", "", isDrawn ? "Why a comb? " : "Why are the top bars alike? "),
      `Each of its ${isDrawn ? counted(habits.starts, "tooth", "teeth") : counted(habits.starts, "branch", "branches")} is one rim: the three or four queens on the edge of the board`,
      isDrawn ? ", drawn blue. " : ". ",
      "The rims are listed beforehand, and each is put down whole on an empty board, so it hangs from the top as a chain. The search branches only below it, inside the rim."));
  }
  return picture;
}

/**
 * @param {Entrant[]} racers
 * @returns {void}
 */
function setUpTrees(racers) {
  const USUAL = { left: "row-wise", right: "dlx" };
  /** Beyond this every search is cut off. */
  const LARGEST = 13;
  const readBoard = boardMenu("trees-n");
  const readers = Object.entries(USUAL).map(([side, usual]) => ({ side, usual, read: menu(`trees-${side}`) }));

  address.follow("trees", async (signal) => {
    const board = readBoard(data.offer.searchSizes.filter((n) => n <= LARGEST), 6);
    const size = board.n;
    const sides = await Promise.all(readers.map(async ({ side, usual, read }) => {
      const solver = read(racers.map(({ name, takesBoards }) =>
        (takesBoards || isPlain(board) ? [name] : [name, `${name} (takes the empty board only)`, true])), usual);
      const shape = await ask("tree", { solver, board }, signal);
      const racer = racers.find(({ name }) => name === solver) ?? racers[0];
      return { side, racer, habits: shape.habits, shape, queens: shape.levels.reduce((sum, queens) => sum + queens, 0) };
    }));
    const tooLarge = sides.find(({ shape }) => shape.nodes === null);
    const trees = tooLarge ? [] : sides.map(({ shape }) => unpackTree(shape.nodes ?? "", size));
    const pictures = sides.map((side) => fillTreeCard(side, !tooLarge));
    byId("trees-key", HTMLElement).hidden = Boolean(tooLarge);
    byId("trees-too-large", HTMLElement).replaceChildren(...(tooLarge
      ? ["The tree of ", lessonLink(tooLarge.racer.name), " is too large to draw, so both are shown as the number of queens at each depth, on one scale."]
      : []));
    byId("trees-verdict", HTMLElement).replaceChildren(...compareTrees(sides));

    const mostLeaves = Math.max(...trees.map(({ leaves }) => leaves));
    const mostAtOneDepth = Math.max(1, ...sides.flatMap(({ shape }) => shape.levels));
    return () => sides.forEach(({ shape, habits }, index) => {
      const frame = { size, width: pictures[index].clientWidth, mostLeaves, mostAtOneDepth };
      pictures[index].replaceChildren(tooLarge ? drawLevels(shape.levels, frame) : drawTree(trees[index], frame, startsFromRim(habits)));
    });
  });
}
