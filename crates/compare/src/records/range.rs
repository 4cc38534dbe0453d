//! Sizes as they are typed: `8`, `4..12`, or a list of those such as `4..8,20`.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nqueens_core::Board;

use super::sizes::Sizes;

const MOST_SIZES: usize = 100_000;

/// Why a text is no range of sizes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RangeError(String);

impl FromStr for Sizes {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        text.split(',').map(range).collect::<Result<_, _>>().map_err(RangeError)
    }
}

impl Sizes {
    /// Like [`parse`](str::parse), for a check, which does every size and so takes only so many.
    pub fn to_check(text: &str) -> Result<Self, RangeError> {
        let sizes: Self = text.parse()?;
        let excess = sizes.every().nth(MOST_SIZES);
        excess.map_or(Ok(sizes), |_| {
            Err(RangeError(format!("a range may hold up to {MOST_SIZES} sizes")))
        })
    }
}

fn range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let first = end(first)?;
    let last = end(last.strip_prefix('=').unwrap_or(last))?;
    if first > last {
        return Err(format!("the range is backwards; try {last}..{first}"));
    }
    Ok(first..=last)
}

fn end(text: &str) -> Result<usize, String> {
    // Commas part the sizes, so 1,000 would be read as the two sizes 1 and 0.
    if text.len() == 3 && text.starts_with('0') {
        return Err("commas part the sizes, so write 1000 and not 1,000".into());
    }
    let cause = match text.trim().parse::<usize>() {
        Ok(size) if size <= Board::MAX_SIZE => return Ok(size),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
            "it must be a whole number, 0 or more".into()
        }
        _ => format!("it is too large: the most is {}", Board::MAX_SIZE),
    };
    Err(format!("a range is `8`, `4..12` or a list such as `4..8,20`; as for {text:?}, {cause}"))
}
