//! What the shape of a line of three numbers or more says about it.

use crate::read::layouts::list::{self, HOLE, SHORTEST};
use crate::read::notation::{Expect, Subject};

/// Whether the first of the numbers is none of the list, but a serial number or a bullet.
pub(super) fn has_prefix(line: &str, numbers: &[u32], expect: Expect) -> bool {
    let has_bullet = expect.subject == Subject::Answers
        && line.trim_start().starts_with("- ")
        && list::is_permutation(&numbers[1..]);
    has_bullet || numbers.len() > SHORTEST && !numbers.contains(&HOLE) && has_wide_serial(line)
}

/// Whether one wide gap sets the first number off from the others, as at UVa.
fn has_wide_serial(line: &str) -> bool {
    let is_wide = |text: &str| text.contains("    ") || text.contains('\t');
    let rest = line.trim_start().trim_start_matches(|digit: char| digit.is_ascii_digit());
    let list = rest.trim_start();
    is_wide(&rest[..rest.len() - list.len()]) && !is_wide(list.trim_end())
}

/// Numbers that are too large for their own line are the start of a longer list.
pub(super) fn is_wrapped(numbers: &[u32], expect: Expect) -> bool {
    let is_large = |&&number: &&u32| number != HOLE && number as usize > numbers.len();
    let large = numbers.iter().filter(is_large).count();
    3 * large > numbers.len() && expect.size.is_none_or(|size| size > numbers.len())
}
