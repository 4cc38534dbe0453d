use std::fmt;

use nqueens_core::Flaw;

/// Something that a solver got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It left this solution out.
    Missing(Vec<u32>),
    /// It gave this solution of the plain board, which the fixed queens or blocks rule out.
    Extra(Vec<u32>, Flaw),
    /// It gave this solution more than once.
    Repeated(Vec<u32>),
    /// It gave this placement, which solves nothing. A very long one is left empty.
    Invalid(Vec<u32>, Flaw),
    /// It promised lexicographic order and gave this solution too late.
    OutOfOrder(Vec<u32>),
    /// It counted, or listed, the wrong number of solutions.
    Count {
        /// The solver's number.
        found: u128,
        /// The right one.
        expected: u128,
        /// What the solver's number is the right answer to, if that is known.
        hint: Option<&'static str>,
    },
    /// It said that there is no solution, and there is one.
    Denied,
    /// It panicked or failed, with this message.
    Crashed(String),
    /// A program ended well, and gave no answer. This says what it did print.
    Silent(String),
    /// A program turned down a size that has a solution, with these words.
    Refused(String),
    /// Beside its answer, a program gives a total that is wrong.
    Total {
        /// The line of its output, from 1.
        line: usize,
        /// The program's number.
        stated: u128,
        /// The right one.
        expected: u128,
    },
    /// Beside an answer that has solutions, a program says that there is none.
    Contradiction {
        /// The line of its output, from 1.
        line: usize,
    },
    /// Asked whether this placement is safe, it said yes.
    LetThrough(Vec<u32>, Flaw),
    /// Asked whether this solution is safe, it said no.
    TurnedDown(Vec<u32>),
}

impl Fault {
    /// The fault of a placement that the verifier has found this flaw in.
    pub fn of_placement(columns: Vec<u32>, flaw: Flaw) -> Self {
        match flaw {
            Flaw::Blocked(_) | Flaw::FixedMissing(_) => Self::Extra(columns, flaw),
            _ => Self::Invalid(columns, flaw),
        }
    }

    /// One word for the kind of fault.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Missing(_) | Self::Denied => "missing",
            Self::Extra(..) => "extra",
            Self::Repeated(_) => "repeated",
            Self::Invalid(..) => "invalid",
            Self::OutOfOrder(_) => "order",
            Self::Count { .. } | Self::Total { .. } => "count",
            Self::Contradiction { .. } => "contradiction",
            Self::Crashed(_) | Self::Refused(_) => "failed",
            Self::Silent(_) => "silent",
            Self::LetThrough(..) => "accepted",
            Self::TurnedDown(_) => "rejected",
        }
    }

    /// Whether it is a wrong answer, and not the lack of one.
    pub fn is_counter_example(&self) -> bool {
        !matches!(self, Self::Crashed(_) | Self::Silent(_) | Self::Refused(_))
    }

    /// The placement that shows the fault.
    pub fn witness(&self) -> Option<&[u32]> {
        match self {
            Self::Missing(columns)
            | Self::Extra(columns, _)
            | Self::Repeated(columns)
            | Self::Invalid(columns, _)
            | Self::OutOfOrder(columns)
            | Self::LetThrough(columns, _)
            | Self::TurnedDown(columns) => {
                Some(columns.as_slice()).filter(|columns| !columns.is_empty())
            }
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(_) => write!(f, "a solution is missing"),
            Self::Extra(_, flaw) => write!(f, "an extra solution: {flaw}"),
            Self::Repeated(_) => write!(f, "a solution is repeated"),
            Self::Invalid(_, flaw) => write!(f, "an invalid placement: {flaw}"),
            Self::OutOfOrder(_) => write!(f, "a solution is out of lexicographic order"),
            Self::Count { found, expected, hint } => {
                write!(f, "found {found} where there are {expected}")?;
                hint.map_or(Ok(()), |hint| write!(f, "; {found} is {hint}"))
            }
            Self::LetThrough(_, flaw) => write!(f, "it calls a placement safe in which {flaw}"),
            Self::TurnedDown(_) => write!(f, "it calls a solution unsafe"),
            Self::Denied => write!(f, "it says that there is no solution, but there is one"),
            Self::Crashed(message) | Self::Silent(message) => f.write_str(message),
            Self::Refused(words) => write!(f, "it refuses: {words}"),
            Self::Total { line, stated, expected } => {
                write!(f, "line {line} gives a total of {stated} where there are {expected}")
            }
            Self::Contradiction { line } => {
                write!(f, "line {line} says that there is no solution, against its own answer")
            }
        }
    }
}
