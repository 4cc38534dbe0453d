//! Descents that go down together, so that the promising ones can take the place of the others.

use nqueens_core::{Cancel, Dice, Error};

use crate::descent::RandomDescent;

/// In the last rows most random queens lead nowhere, and backtracking is quick. So those rows are
/// counted outright.
const COUNTED_ROWS: usize = 8;

/// One estimate of the number of solutions. It is noisy, but its mean is the true count.
pub(crate) fn estimate(
    size: usize,
    descents: usize,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Result<f64, Error> {
    let counted_rows = COUNTED_ROWS.min(size / 2);
    let mut parents = vec![RandomDescent::new(size)];
    let mut children = Vec::new();
    let mut weights = vec![1.0];
    // The estimate starts as a guess, which each row of queens corrects by its mean weight.
    let mut estimate = parents[0].outlook();
    for _ in 0..size - counted_rows {
        cancel.check()?;
        let chosen = resample(&weights, descents, dice);
        children.resize_with(descents, RandomDescent::default);
        weights.clear();
        for (child, parent) in children.iter_mut().zip(chosen) {
            weights.push(child.descend_from(&parents[parent], dice));
        }
        estimate *= weights.iter().sum::<f64>() / descents as f64;
        if estimate == 0.0 {
            return Ok(0.0);
        }
        std::mem::swap(&mut parents, &mut children);
    }

    // The true number of solutions below each board takes the place of its outlook.
    let mut scratch = vec![RandomDescent::default(); counted_rows];
    let mut corrected = 0.0;
    for (board, weight) in parents.iter().zip(&weights).filter(|&(_, &weight)| weight > 0.0) {
        corrected += weight * board.completions(&mut scratch) as f64 / board.outlook();
    }
    Ok(estimate * corrected / weights.iter().sum::<f64>())
}

/// Picks `count` indices, each as often on average as its weight deserves, and none of weight 0.
///
/// The weights are laid end to end, and a comb with evenly spaced teeth is dropped on them.
fn resample(weights: &[f64], count: usize, dice: &mut Dice) -> Vec<usize> {
    let spacing = weights.iter().sum::<f64>() / count as f64;
    let mut tooth = spacing * dice.fraction();
    let mut end = 0.0;
    let mut chosen = Vec::with_capacity(count + 1);
    for (index, weight) in weights.iter().enumerate() {
        end += weight;
        while tooth < end {
            chosen.push(index);
            tooth += spacing;
        }
    }
    // Rounding can push the last tooth off the end, or let one more on.
    chosen.resize(count, chosen.last().copied().unwrap_or(0));
    chosen
}

#[test]
fn resampling_follows_the_weights() {
    let dice = &mut Dice::new(0);
    assert_eq!(resample(&[0.0, 1.0, 0.0, 3.0, 0.0], 4, dice), [1, 3, 3, 3]);
    let seconds: usize = (0..10_000).map(|_| resample(&[3.0, 1.0], 1, dice)[0]).sum();
    // Four standard deviations are 173.
    assert!(seconds.abs_diff(2500) < 173, "{seconds}");
}
