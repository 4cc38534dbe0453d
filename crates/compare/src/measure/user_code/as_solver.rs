//! User code behind the [`Solver`] trait, so that it can be timed. Its answer is returned unmarked,
//! as any solver's is. If anything else that it says is wrong, it has failed.

use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use nqueens_conformance::Verdict;
use nqueens_core::{
    Board, Context, Effort, Error, Info, Placement, Solver, Task, Unsupported, Visit,
};
use nqueens_formats::decode;
use nqueens_judge::{Execution, Ruling, Submission, judge};
use regex::Regex;

use super::{Question, SAMPLE_SIZES, UserCode};

/// A program or a function, as a solver.
pub struct AsSolver {
    code: Arc<dyn UserCode>,
    /// Its runs at the sample sizes, once they have been needed.
    samples: OnceLock<Vec<Execution>>,
}

impl Solver for AsSolver {
    fn info(&self) -> Info {
        self.code.info()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        if let Submission::All(placements) = self.answer(Task::All, board, context)? {
            let _ = placements.iter().try_for_each(|columns| visit(columns));
        }
        Ok(())
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        Ok(match self.answer(Task::One, board, context)? {
            Submission::One(columns) => columns.map(Placement::from),
            _ => None,
        })
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        Ok(match self.answer(Task::Count, board, context)? {
            Submission::Count(count) => count,
            _ => 0,
        })
    }
}

impl AsSolver {
    /// The solver that runs this code.
    pub fn shared(code: Arc<dyn UserCode>) -> Arc<dyn Solver> {
        Arc::new(Self { code, samples: OnceLock::new() })
    }

    fn answer(
        &self,
        task: Task,
        board: &Board,
        context: &mut Context<'_>,
    ) -> Result<Submission, Error> {
        self.info().admits(task, board)?;
        if self.code.takes_a_queen() && board.fixed().len() != 1 {
            return Err(Unsupported::Other("be timed without one fixed queen".into()).into());
        }
        let run = self.run(board, context)?;
        context.report_time(run.time);
        context.report_effort(reported_effort(&run));
        let Ruling { verdict, answer, .. } = self.ruling(run, context)?;
        answer.ok_or_else(|| match verdict {
            Verdict::Disagreed(faults) => {
                Error::Failed(Vec::from_iter(faults.iter().map(ToString::to_string)).join("\n"))
            }
            Verdict::Unreadable(reason)
            | Verdict::NotTried(reason)
            | Verdict::Unsupported(reason) => Error::Unreadable(reason),
            Verdict::GaveUp => Error::GaveUp,
            _ => Error::Stopped,
        })
    }

    fn run(&self, board: &Board, context: &Context<'_>) -> Result<Execution, Error> {
        let (seed, threads) = (context.seed(), context.threads());
        let question = Question { board: board.clone(), placement: None, seed, threads };
        let run = self.code.run(&question, Duration::MAX, context.cancel());
        context.cancel().check().map(|()| run)
    }

    /// A run that is not plainly right is judged in the light of two others, which are made once.
    fn ruling(&self, run: Execution, context: &Context<'_>) -> Result<Ruling, Error> {
        let rules = self.code.rules();
        let mut runs = vec![run];
        let alone = judge(&rules, &runs).rulings.remove(0);
        let is_answered = alone.answer.is_some() && !matches!(alone.verdict, Verdict::Disagreed(_));
        let is_plain = alone.verdict == Verdict::GaveUp || is_answered && runs[0].is_telling();
        if is_plain || !runs[0].has_exited() {
            return Ok(alone);
        }
        if self.samples.get().is_none() {
            let boards = SAMPLE_SIZES.into_iter().flat_map(Board::new);
            let samples =
                boards.map(|board| self.run(&board, context)).collect::<Result<_, _>>()?;
            drop(self.samples.set(samples));
        }
        runs.extend(self.samples.get().into_iter().flatten().cloned());
        Ok(judge(&rules, &runs).rulings.remove(0))
    }
}

/// The numbers in the run's last lines such as `nodes: 1234`, on stdout or else on stderr.
fn reported_effort(run: &Execution) -> Effort {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?imR)^\s*(work|nodes|checks)\s*:\s*([0-9]+)\s*$").expect("it is valid")
    });
    let stdout = decode(&run.stdout);
    let lines: Vec<_> =
        LINE.captures_iter(&run.stderr).chain(LINE.captures_iter(&stdout)).collect();
    let last =
        |name: &str| lines.iter().rfind(|line| line[1].eq_ignore_ascii_case(name))?[2].parse().ok();
    Effort { work: last("work"), nodes: last("nodes"), checks: last("checks") }
}
