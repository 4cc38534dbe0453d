//! Another SAT solver's answer, as the SAT competitions define it: an `s` line, and `v` lines that end in 0.

use nqueens_core::Square;

use crate::Formula;

/// What a SAT solver says of a formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SatAnswer {
    /// The literals that it makes true. A negative one is a variable that is false.
    Satisfiable(Vec<i64>),
    /// It has no model.
    Unsatisfiable,
    /// The solver gave up.
    Unknown,
}

/// Why a text is no answer to a formula.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// It has no `s` line, or several.
    #[error("a SAT solver's answer needs one line such as `s SATISFIABLE`, and this has {0}")]
    Status(usize),
    /// The word on this line, from 1, is no literal.
    #[error("line {0}: {1:?} is no literal")]
    Literal(usize, String),
    /// The model is missing, or is cut short.
    #[error("it says that the formula is satisfiable, but has no `v` lines that end in a single 0")]
    NoModel,
    /// The model has the first variable, and the formula only so many.
    #[error("it has the variable {0}, and this board's formula has only {1}")]
    Variable(u64, usize),
}

impl SatAnswer {
    /// Reads a solver's output. Lines of other kinds, such as comments, are passed over.
    pub fn read(text: &str) -> Result<Self, AnswerError> {
        let mut statuses = Vec::new();
        let mut literals = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            match Vec::from_iter(line.split_whitespace())[..] {
                ["s", status] => statuses.push(status),
                ["v", ref words @ ..] => {
                    for word in words {
                        literals.push(
                            word.parse()
                                .map_err(|_| AnswerError::Literal(number, word.to_string()))?,
                        );
                    }
                }
                _ => {}
            }
        }
        match statuses[..] {
            ["UNSATISFIABLE"] => Ok(Self::Unsatisfiable),
            ["SATISFIABLE"] if literals.pop() == Some(0) && !literals.contains(&0) => {
                Ok(Self::Satisfiable(literals))
            }
            ["SATISFIABLE"] => Err(AnswerError::NoModel),
            [_] => Ok(Self::Unknown),
            _ => Err(AnswerError::Status(statuses.len())),
        }
    }
}

impl Formula {
    /// The squares on which a model puts queens. Nothing else about the model is checked.
    pub fn queens_of(&self, model: &[i64]) -> Result<Vec<Square>, AnswerError> {
        let largest = model.iter().map(|literal| literal.unsigned_abs()).max().unwrap_or(0);
        if largest > self.variables() as u64 {
            return Err(AnswerError::Variable(largest, self.variables()));
        }
        let true_ones = model.iter().filter(|&&literal| literal > 0);
        Ok(true_ones
            .filter_map(|&variable| self.squares().get(variable as usize - 1))
            .copied()
            .collect())
    }
}
