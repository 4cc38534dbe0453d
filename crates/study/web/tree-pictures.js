"use strict";
/* exported unpackTree, drawTree, drawLevels */

/**
 * `weight` is −1 unless the node is a solution, and `slot` is its place from the left, in leaves.
 * @typedef {{depth: number, square: Square | null, weight: number, children: TreeNode[], slot: number}} TreeNode
 * @typedef {{nodes: TreeNode[], leaves: number}} Tree
 */

/**
 * @param {string} packed
 * @param {number} size
 * @returns {Tree}
 */
function unpackTree(packed, size) {
  /** @type {TreeNode[]} */
  const nodes = [{ depth: 0, square: null, weight: -1, children: [], slot: 0 }];
  const branch = [nodes[0]];
  for (const [depth, square, weight] of packed.match(/.../g) ?? []) {
    const node = { depth: fromDigit(depth), square: squareOfDigit(square, size), weight: fromDigit(weight), children: [], slot: 0 };
    branch[node.depth - 1].children.push(node);
    branch[node.depth] = node;
    nodes.push(node);
  }
  const leaves = nodes.filter(({ children }) => children.length === 0);
  leaves.forEach((leaf, index) => (leaf.slot = index + 0.5));
  for (const node of [...nodes].reverse()) {
    const { children } = node;
    if (children.length) node.slot = (children[0].slot + children[children.length - 1].slot) / 2;
  }
  return { nodes, leaves: leaves.length };
}

/**
 * @param {Tree} tree
 * @param {{size: number, width: number, mostLeaves: number}} frame Two trees with one frame have one scale.
 * @param {boolean} marksRim
 * @returns {SVGElement}
 */
function drawTree({ nodes, leaves }, { size, width, mostLeaves }, marksRim) {
  const LEVEL_HEIGHT = 46;
  const MARGIN = 18;
  const WIDEST_PITCH = 56;
  const LABELLED_PITCH = 27;
  const room = width - 1.5 * MARGIN;
  const pitch = Math.min(WIDEST_PITCH, room / mostLeaves);
  const isLabelled = pitch >= LABELLED_PITCH;
  const radius = isLabelled ? 13 : Math.max(1, Math.min(6, 0.36 * pitch));
  /** @type {(node: TreeNode) => [x: number, y: number]} */
  const centre = ({ slot, depth }) => [MARGIN + (room - leaves * pitch) / 2 + slot * pitch, MARGIN + depth * LEVEL_HEIGHT];

  /** @type {(node: TreeNode) => SVGElement[]} */
  const drawNode = (node) => {
    const [x, y] = centre(node);
    const hint = svgElement("title", {}, node.square ? named(node.square) : "the empty board");
    const isOnRim = marksRim && node.square?.some((line) => line === 0 || line === size - 1);
    const side = 1.8 * radius;
    const parts = [
      node.weight >= 0 ? svgElement("circle", { class: "solved", cx: x, cy: y, r: Math.max(3.5, radius) }, hint)
      : node.children.length ? svgElement("circle", { class: isOnRim ? "rim" : "inner", cx: x, cy: y, r: node.square ? radius : 4 }, hint)
      : svgElement("rect", { class: "dead", x: x - side / 2, y: y - side / 2, width: side, height: side }, hint),
    ];
    if (isLabelled && node.square) parts.push(svgElement("text", { class: "square", x, y }, node.square.join(",")));
    if (node.weight > 1 && pitch >= LABELLED_PITCH / 4) parts.push(svgElement("text", { x, y: y + radius + 10 }, `×${node.weight}`));
    return parts;
  };
  const edges = nodes.flatMap((node) => node.children.map((child) => `M${centre(node)}L${centre(child)}`));
  const depths = Array.from({ length: size }, (_, above) =>
    svgElement("text", { x: 5, y: MARGIN + (above + 1) * LEVEL_HEIGHT }, String(above + 1)));
  const viewBox = `0 0 ${width} ${3 * MARGIN + size * LEVEL_HEIGHT}`;
  const label = `A tree of ${counted(nodes.length - 1, "queen")}; the table gives its figures`;
  return svgElement(
    "svg",
    { class: "tree", viewBox, role: "img", "aria-label": label },
    svgElement("path", { class: "edges", d: edges.join(""), "stroke-width": Math.min(1, 0.3 + pitch / 5) }),
    ...depths,
    ...nodes.flatMap(drawNode),
  );
}

/**
 * The queens at each depth as bars.
 * @param {number[]} levels
 * @param {{width: number, mostAtOneDepth: number}} frame Two trees with one frame have one scale.
 * @returns {SVGElement}
 */
function drawLevels(levels, { width, mostAtOneDepth }) {
  const BAR_HEIGHT = 24;
  const PITCH = 32;
  const ROOM_FOR_FIGURE = 66;
  const LEFT = 62;
  const room = width - LEFT - ROOM_FOR_FIGURE;
  const bars = levels.flatMap((queens, above) => {
    const y = (above + 0.5) * PITCH;
    const length = queens && Math.max(1, (room * queens) / mostAtOneDepth);
    return [
      svgElement("text", { class: "start", x: 0, y }, `depth ${above + 1}`),
      svgElement("rect", { class: "level", x: LEFT, y: y - BAR_HEIGHT / 2, width: length, height: BAR_HEIGHT }),
      svgElement("text", { class: "figure", x: LEFT + length + 6, y }, grouped(queens)),
    ];
  });
  const label = "The queens at each depth as bars; the table gives their figures";
  return svgElement("svg", { class: "tree", viewBox: `0 0 ${width} ${levels.length * PITCH}`, role: "img", "aria-label": label }, ...bars);
}
