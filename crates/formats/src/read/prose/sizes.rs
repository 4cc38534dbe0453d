//! Numbers that give the size of the board.

use super::number::Number;
use super::vocabulary::*;
use super::words::{Phrase, Word};

/// Whether the number stands where a size does. `size` is n, if that is known.
pub(super) fn is_size(number: &Number<'_>, value: u128, size: Option<usize>) -> bool {
    let is_n = size.is_some_and(|size| size as u128 == value);
    let counts_solutions = number.counted().is_some();
    let label = number.label();
    let is_set = number.before.ends_with(&[Word::Sign('=')]);
    // For n = 1 the size and the count are the same.
    let can_only_be_n = is_n && size != Some(1);
    let names_size = label.ends_in(SIZES) || (is_set && label.ends_in("k"));
    if is_factor(number) || number.after.starts_in("queens") {
        true
    } else if number.after.starts_in("queen") {
        // `There are 92 queen placement solutions`, but `the 8 queen solutions`.
        !counts_solutions || (is_n && !number.before.has("are is have found"))
    } else if label.ends_in("for") {
        !counts_solutions && (is_n || number.labels_another())
    } else if !names_size {
        false
    } else if counts_solutions {
        // `n = 8 solutions follow`, but a prompt may run into `Size: 92 solutions`.
        if is_set { is_n || size.is_none() } else { can_only_be_n }
    } else {
        !follows_title(label) && (can_only_be_n || !follows_total(number, is_set))
    }
}

/// Whether it only looks like a size, as in `8 Queens Puzzle`, `placed 876 queens` or `n > 3`.
pub(super) fn states_nothing(number: &Number<'_>) -> bool {
    let is_name = number.after.has("puzzle problem version solver")
        && !number.before.has("for to solution solutions");
    let is_bound =
        matches!(number.before, [.., Word::Sign('>')] | [.., Word::Sign('>'), Word::Sign('=')]);
    is_name || is_bound || number.before.has("placed max maximum limit tried")
}

/// Whether it says how many queens to place: `"queens": 3`, or `k = 3`.
pub(super) fn counts_queens(number: &Number<'_>) -> bool {
    number.has_link() && matches!(number.label(), [Word::Text("queens" | "k")])
}

/// Either number of `8 x 8`.
fn is_factor(number: &Number<'_>) -> bool {
    matches!(number.after, [times, Word::Number(..), ..] if times.is("x by"))
        || matches!(number.before, [.., Word::Number(..), times] if times.is("x by"))
}

/// After `8 queens:` or `N-queens:` comes the count.
fn follows_title(label: &[Word<'_>]) -> bool {
    use Word::{Number, Text};
    matches!(label, [.., Text("nqueens")] | [.., Number(..) | Text("n"), Text("queens")])
}

/// As in `Solutions for this size: 92`, but not `Solutions for n = 8`.
fn follows_total(number: &Number<'_>, is_set: bool) -> bool {
    let label = number.label();
    number.has_link()
        && number.ends_line()
        && label.has(SOLUTIONS)
        && (!is_set || label.ends_in("queens"))
}
