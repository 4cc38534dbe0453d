//! The search trees that `web/trees.js` draws.

use nqueens_core::{Observer, Step};
use serde::Serialize;

use super::habits::SeenBehaviour;
use super::{NO_DIGIT, RecordedJob, SearchEnding, digit, square_digit};
use crate::tree::{NodeOutcome, TreeNode};
use crate::{Profile, Replay, TraceError, Tree};

/// Beyond this a tree in half the page is a blot.
const MOST_NODES: usize = 4000;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TreeShape {
    /// Three characters for each node, in the order of the search; none if there are too many.
    nodes: Option<String>,
    /// The nodes at each depth, from 1.
    levels: Vec<u64>,
    dead_ends: u64,
    /// The solutions that stood on the board, and the same with their weights.
    met: u64,
    solutions: u64,
    habits: SeenBehaviour,
    ending: SearchEnding,
}

pub(super) fn record(subject: RecordedJob<'_, '_>) -> Result<TreeShape, TraceError> {
    let board = subject.trace.board();
    let mut tree = Tree::default();
    let mut profile = Profile::default();
    let mut replay = Replay::new(board);
    let mut shape = TreeShape::default();
    let mut is_at_new_node = false;
    shape.ending = subject.watch(|step| {
        tree.step(step);
        profile.step(step);
        let event = replay.apply(step);
        shape.habits.notice(&event, &replay);
        shape.met = event.totals.solutions;
        shape.solutions = event.counted;
        match step {
            Step::Place(_) => is_at_new_node = true,
            Step::Solution => is_at_new_node = false,
            Step::Lift(_) => shape.dead_ends += u64::from(std::mem::take(&mut is_at_new_node)),
            _ => {}
        }
    })?;
    // A search may end without lifting its last queen.
    shape.dead_ends += u64::from(is_at_new_node);
    let size = board.size();
    let nodes = tree.nodes().ok().filter(|nodes| nodes.len() <= MOST_NODES);
    shape.nodes = nodes.map(|nodes| nodes.iter().flat_map(|node| encode(node, size)).collect());
    shape.levels = profile.nodes().unwrap_or_default().into_iter().skip(1).collect();
    shape.levels.resize(size, 0);
    Ok(shape)
}

/// Its depth, its square, and its weight if it is a solution.
fn encode(node: &TreeNode, size: usize) -> [char; 3] {
    let weight = match node.fate {
        NodeOutcome::Solution { weight } => digit(weight as usize),
        NodeOutcome::GoesOn | NodeOutcome::DeadEnd => NO_DIGIT,
    };
    [digit(node.depth), square_digit(node.square, size), weight]
}
