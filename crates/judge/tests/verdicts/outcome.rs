//! Short ways to ask the judge, and `verify`'s reader.

use nqueens_conformance::Verdict;
use nqueens_core::Board;
use nqueens_formats::{Dialect, Reader};
use nqueens_judge::{Execution, Judgement, Rules, judge};

use crate::oracle::solutions;

pub fn run(size: usize, stdout: impl Into<Vec<u8>>) -> Execution {
    Execution::printing(Board::new(size).unwrap(), stdout)
}

pub fn call(size: usize, returned: &str) -> Execution {
    Execution { returned: Some(returned.into()), ..run(size, "") }
}

/// The runs for n = 1 to 7 of a program that prints this, given n and the solutions.
pub fn runs(print: impl Fn(usize, &[Vec<u32>]) -> String) -> Vec<Execution> {
    (1..=7).map(|size| run(size, print(size, &solutions(size)))).collect()
}

pub fn name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Agreed => "right",
        Verdict::Disagreed(_) => "wrong",
        Verdict::Unreadable(_) => "unreadable",
        _ => "undecided",
    }
}

pub fn names(judgement: &Judgement) -> Vec<&'static str> {
    judgement.rulings.iter().map(|ruling| name(&ruling.verdict)).collect()
}

pub fn of_runs(rules: &Rules, runs: &[Execution]) -> Vec<&'static str> {
    names(&judge(rules, runs))
}

/// The verdict on a file, which must also have this many placements if they are right.
pub fn of_file(text: &[u8], dialect: Dialect, count: usize) -> &'static str {
    match Reader::from(dialect).placements(text).map(|read| read.value) {
        Err(_) => "unreadable",
        Ok(read) if read.iter().any(|(_, queens)| queens.verify(&queens.board()).is_err()) => {
            "wrong"
        }
        Ok(read) if read.count() == count => "right",
        Ok(_) => "undecided",
    }
}
