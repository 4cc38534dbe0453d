//! The shape of a search. Every queen placed is a node, below the queen placed before her.

use nqueens_core::{Observer, Square, Step};
use serde::Serialize;

/// Why a search has no tree to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    /// The solver moves queens about and does not backtrack.
    #[error("this search is no tree: it changes full boards, and does not backtrack")]
    NotATree,
    /// There are too many nodes to draw.
    #[error("the tree has more than {} nodes, which is too many to draw", Tree::MOST_NODES)]
    TooLarge,
}

/// The queens from the root to the present node.
#[derive(Clone, Debug, Default)]
struct Branch {
    queens: Vec<Square>,
    /// Queens that are gone from above the last one. All below them must go before the next comes.
    gaps: usize,
    is_broken: bool,
}

impl Branch {
    /// The depth of the node that this step makes.
    fn follow(&mut self, step: Step) -> Option<usize> {
        match step {
            Step::Place(square) => {
                self.is_broken |= self.gaps > 0;
                self.queens.push(square);
                return Some(self.queens.len());
            }
            Step::Lift(square) => {
                let place = self.queens.iter().rposition(|&queen| queen == square)?;
                let below = self.queens.len() - 1 - place;
                self.gaps = below.max(self.gaps.saturating_sub(1));
                self.queens.remove(place);
            }
            Step::Move { .. } | Step::Swap { taken: true, .. } | Step::Individual { .. } => {
                self.is_broken = true;
            }
            _ => {}
        }
        None
    }

    fn check(&self) -> Result<(), TreeError> {
        if self.is_broken { Err(TreeError::NotATree) } else { Ok(()) }
    }
}

/// An observer that counts the nodes at each depth.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    branch: Branch,
    below_root: Vec<u64>,
}

impl Observer for Profile {
    fn step(&mut self, step: Step) {
        if let Some(depth) = self.branch.follow(step) {
            self.below_root.resize(self.below_root.len().max(depth), 0);
            self.below_root[depth - 1] += 1;
        }
    }
}

/// A line of `nqueens trace --profile --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Level {
    depth: usize,
    nodes: String,
}

impl Profile {
    /// The same as [`nodes`](Self::nodes), for JSON.
    pub fn levels(&self) -> Result<Vec<Level>, TreeError> {
        let level = |(depth, nodes): (usize, &u64)| Level { depth, nodes: nodes.to_string() };
        Ok(self.nodes()?.iter().enumerate().map(level).collect())
    }

    /// The nodes at each depth, from the root on.
    pub fn nodes(&self) -> Result<Vec<u64>, TreeError> {
        self.branch.check().map(|()| [&[1], &self.below_root[..]].concat())
    }
}

/// An observer that keeps the whole tree.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    branch: Branch,
    /// All but the root, which has the number 0.
    nodes: Vec<TreeNode>,
    /// The numbers of the nodes on the branch.
    path: Vec<usize>,
    /// As on a board of size 0.
    pub(crate) is_solved_at_root: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct TreeNode {
    pub(crate) parent: usize,
    /// How many queens stand, this one included.
    pub(crate) depth: usize,
    pub(crate) square: Square,
    pub(crate) fate: NodeOutcome,
}

/// What came of placing a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeOutcome {
    /// Another queen followed her.
    GoesOn,
    /// None did, and the board was no solution.
    DeadEnd,
    /// She completed a solution, which counts as this many.
    Solution { weight: u64 },
}

impl Observer for Tree {
    fn step(&mut self, step: Step) {
        match (self.branch.follow(step), step) {
            _ if self.check().is_err() => {}
            (Some(depth), Step::Place(square)) => {
                self.path.truncate(depth - 1);
                let parent = self.path.last().copied().unwrap_or(0);
                if let Some(index) = parent.checked_sub(1) {
                    self.nodes[index].fate = NodeOutcome::GoesOn;
                }
                self.nodes.push(TreeNode { parent, depth, square, fate: NodeOutcome::DeadEnd });
                self.path.push(self.nodes.len());
            }
            (_, Step::Solution) => self.mark_solution(1),
            (_, Step::Weigh { solutions }) => self.mark_solution(solutions),
            _ => {}
        }
    }
}

impl Tree {
    /// The most nodes that a tree may have.
    pub(crate) const MOST_NODES: usize = 100_000;

    /// Whether the tree so far can be drawn. Once it cannot, the search may as well stop.
    pub fn check(&self) -> Result<(), TreeError> {
        self.branch.check()?;
        if self.nodes.len() < Self::MOST_NODES { Ok(()) } else { Err(TreeError::TooLarge) }
    }

    fn mark_solution(&mut self, weight: u64) {
        match self.nodes.last_mut() {
            Some(node) => node.fate = NodeOutcome::Solution { weight },
            None => self.is_solved_at_root = true,
        }
    }

    /// All but the root, in the order in which the search made them. They are numbered from 1.
    pub(crate) fn nodes(&self) -> Result<&[TreeNode], TreeError> {
        self.check().map(|()| &self.nodes[..])
    }

    /// The tree in Graphviz's language. A node says `row,column`, and a solution has two rings.
    pub fn to_dot(&self) -> Result<String, TreeError> {
        self.check()?;
        let mut dot = String::from(
            "digraph search {\n  ordering=out;\n  node [shape=circle, margin=0, fontname=Helvetica];\n  \
             edge [arrowhead=none];\n  0 [label=\"start\"];\n",
        );
        for (number, TreeNode { parent, square, fate, .. }) in (1..).zip(&self.nodes) {
            let Square { row, column } = square;
            let style = if matches!(fate, NodeOutcome::Solution { .. }) {
                ", shape=doublecircle, style=filled, fillcolor=gold"
            } else {
                ""
            };
            dot += &format!(
                "  {number} [label=\"{row},{column}\"{style}];\n  {parent} -> {number};\n"
            );
        }
        Ok(dot + "}\n")
    }
}
