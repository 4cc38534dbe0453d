//! The shape of a search. Every queen placed is a node, below the queen placed before her.

use nqueens_core::{Observer, Square, Step};

/// Why a search has no tree to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The solver moves queens about and does not backtrack.
    #[error("this search is no tree: it moves a queen while later ones stay")]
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

impl Profile {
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
    nodes: Vec<Node>,
    /// The numbers of the nodes on the branch.
    path: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Node {
    parent: usize,
    square: Square,
    is_solution: bool,
}

impl Observer for Tree {
    fn step(&mut self, step: Step) {
        match (self.branch.follow(step), step) {
            _ if self.check().is_err() => {}
            (Some(depth), Step::Place(square)) => {
                self.path.truncate(depth - 1);
                let parent = self.path.last().copied().unwrap_or(0);
                self.nodes.push(Node { parent, square, is_solution: false });
                self.path.push(self.nodes.len());
            }
            (_, Step::Solution) => {
                self.nodes.last_mut().into_iter().for_each(|node| node.is_solution = true)
            }
            _ => {}
        }
    }
}

impl Tree {
    /// The most nodes that a tree may have.
    pub const MOST_NODES: usize = 100_000;

    /// Whether the tree so far can be drawn. Once it cannot, the search may as well stop.
    pub fn check(&self) -> Result<(), TreeError> {
        self.branch.check()?;
        if self.nodes.len() < Self::MOST_NODES { Ok(()) } else { Err(TreeError::TooLarge) }
    }

    /// The tree in Graphviz's language. A node says `row,column`, and a solution has two rings.
    pub fn to_dot(&self) -> Result<String, TreeError> {
        self.check()?;
        let mut dot = String::from(
            "digraph search {\n  ordering=out;\n  node [shape=circle, margin=0, fontname=Helvetica];\n  \
             edge [arrowhead=none];\n  0 [label=\"start\"];\n",
        );
        for (number, Node { parent, square, is_solution }) in (1..).zip(&self.nodes) {
            let Square { row, column } = square;
            let style = if *is_solution {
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
