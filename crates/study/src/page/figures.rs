//! The data of the figures that `web/figures.js` draws.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use nqueens_bitmask::Bitmask;
use nqueens_core::{Board, Context, Solver, Symmetry, is_least_of_class};
use nqueens_hlm::{Case, Construction};
use serde_json::{Value, json};

use super::PageError;
use crate::Odds;

const CHESSBOARD: usize = 8;
/// On smaller boards a choice of rows and columns seldom has several ways in both colours.
const SPLIT_SIZE: usize = 12;
const SPLITS: usize = 6;

fn solutions(size: usize) -> Result<Vec<Vec<u32>>, PageError> {
    let mut solutions = Vec::new();
    Bitmask.all(&Board::new(size)?, &mut Context::default(), &mut |columns| {
        solutions.push(columns.to_vec());
        ControlFlow::Continue(())
    })?;
    Ok(solutions)
}

pub(super) fn constructions() -> Vec<Value> {
    let cases = |size: usize| match size % 2 {
        0 => vec![
            ("A", Construction::with_case(size, Case::A)),
            ("B", Construction::with_case(size, Case::B)),
        ],
        _ => vec![("odd", Construction::new(size))],
    };
    let laid_out = |(case, built): (_, Option<Construction>)| {
        Some(json!({ "case": case, "columns": built?.placement().to_vec() }))
    };
    (4..=24).flat_map(cases).filter_map(laid_out).collect()
}

/// The solutions, grouped by the rows and columns of their light queens. Within a group every
/// light half goes with every dark half, which is what `checkerboard` relies on.
pub(super) fn splits() -> Result<Vec<Value>, PageError> {
    type Half = Vec<(u32, u32)>;
    let mut groups: BTreeMap<_, [BTreeSet<Half>; 2]> = BTreeMap::new();
    for columns in solutions(SPLIT_SIZE)? {
        let (light, dark): (Half, Half) =
            (0..).zip(columns).partition(|(row, column)| (row + column) % 2 == 0);
        let lines: (BTreeSet<_>, BTreeSet<_>) = light.iter().copied().unzip();
        let [lights, darks] = groups.entry(lines).or_default();
        lights.insert(light);
        darks.insert(dark);
    }
    let mut by_shape = BTreeMap::new();
    for [light, dark] in groups.into_values().filter(|[light, dark]| light.len() >= dark.len()) {
        let shape = Reverse((dark.len(), light.len()));
        by_shape.entry(shape).or_insert(json!({ "n": SPLIT_SIZE, "light": light, "dark": dark }));
    }
    Ok(by_shape.into_values().take(SPLITS).collect())
}

/// For each class, the images of its least member in the order of [`Symmetry::ALL`].
pub(super) fn classes() -> Result<Vec<[Vec<u32>; 8]>, PageError> {
    let least = solutions(CHESSBOARD)?.into_iter().filter(|columns| is_least_of_class(columns));
    Ok(least.map(|columns| Symmetry::ALL.map(|symmetry| symmetry.placement(&columns))).collect())
}

pub(super) fn odds() -> Result<Value, PageError> {
    let chance = |odds: Odds| json!({ "fraction": odds.to_string(), "decimal": odds.decimal() });
    let row = |row: Vec<Odds>| row.into_iter().map(chance).collect::<Vec<_>>();
    let squares: Vec<_> = Odds::map(CHESSBOARD)?.into_iter().map(row).collect();
    Ok(json!({ "anywhere": chance(Odds::anywhere(CHESSBOARD)?), "squares": squares }))
}
