//! One square of a grid, as it is written.

use crate::read::layouts::list;
use crate::read::text::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Mark(char),
    Number(u32),
}

/// Nothing between two separators: an empty square, or a spreadsheet's margin.
pub(super) const BLANK: Cell = Cell::Mark(' ');
pub(super) const QUEEN: Cell = Cell::Mark('Q');
pub(super) const BLOCKED: Cell = Cell::Mark('#');
/// No decoded text has this sign, so it can stand for `-1`.
const MINUS_ONE: Cell = Cell::Mark('−');
pub(super) const ZERO: Cell = Cell::Number(0);

impl Cell {
    pub(super) fn parse(token: &str) -> Option<Self> {
        let token = token.trim_matches([' ', '\t', '\n', '"', '\'', '`']);
        let mut characters = token.chars();
        let Some(first) = characters.next() else { return Some(BLANK) };
        let rest = characters.as_str();
        match token {
            _ if rest.is_empty() => Self::of(first),
            "True" | "true" | "TRUE" | "Queen" | "queen" => Some(QUEEN),
            "False" | "false" | "FALSE" | "None" | "null" | "nil" => Some(Self::Mark('-')),
            "-1" => Some(MINUS_ONE),
            _ if pattern!(r"^Q\d\d?$").is_match(token) => Some(QUEEN),
            // `01` is two cells.
            _ if first.is_ascii_digit() && !pattern!(r"^0\d").is_match(token) => {
                list::number(token).map(Self::Number)
            }
            _ => None,
        }
    }

    pub(super) fn of(character: char) -> Option<Self> {
        match character {
            'Q' | 'q' | '♛' | '♕' | '👑' | '👸' => Some(QUEEN),
            '0'..='9' => character.to_digit(10).map(Self::Number),
            '\u{fffd}' | '[' | ']' | '(' | ')' | '{' | '}' | ',' | '"' | ':' | '=' | '<' | '>' => {
                None
            }
            _ => (!character.is_control()).then_some(Self::Mark(character)),
        }
    }

    pub(super) fn is_queen(self) -> bool {
        matches!(self, QUEEN | Self::Number(1))
    }

    /// Whether it is one of the usual marks for an empty square.
    pub(super) fn is_visibly_empty(self) -> bool {
        matches!(self, ZERO | MINUS_ONE | Self::Mark('.' | '_' | '-' | '·' | '□'))
    }

    pub(super) fn is_empty(self) -> bool {
        self == BLANK || self.is_visibly_empty()
    }

    /// `*` and `x` are queens to some people, and blocked squares to others.
    pub(super) fn is_disputed(self) -> bool {
        matches!(self, Self::Mark('*' | 'x' | 'X'))
    }

    pub(super) fn is_known(self) -> bool {
        self.is_queen() || self.is_empty() || self.is_disputed() || self == BLOCKED
    }

    pub(super) fn text(self) -> String {
        match self {
            MINUS_ONE => "-1".into(),
            Self::Mark(mark) => mark.to_string(),
            Self::Number(number) => number.to_string(),
        }
    }
}
