//! A program behind the [`Solver`] trait. Its answer is returned unmarked, as any solver's is. If
//! anything else that it says is wrong, it has failed.

use std::time::Duration;

use nqueens_conformance::Verdict;
use nqueens_core::{Board, Context, Error, Info, Placement, Solver, Task, Unsupported, Visit};
use nqueens_judge::hearing::SAMPLE_SIZES;
use nqueens_judge::{Answer, Ending, Ruling, Run, TELLING_SIZE, judge, reported_work};

use crate::call::{Call, Surplus};
use crate::program::{Body, Program};
use crate::question::Question;

impl Solver for Program {
    fn info(&self) -> Info {
        self.describe()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        if let Answer::All(placements) = self.answer(Task::All, board, context)? {
            let _ = placements.iter().try_for_each(|columns| visit(columns));
        }
        Ok(())
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        Ok(match self.answer(Task::One, board, context)? {
            Answer::One(columns) => columns.map(Placement::from),
            _ => None,
        })
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        Ok(match self.answer(Task::Count, board, context)? {
            Answer::Count(count) => count,
            _ => 0,
        })
    }
}

impl Program {
    fn answer(
        &self,
        task: Task,
        board: &Board,
        context: &mut Context<'_>,
    ) -> Result<Answer, Error> {
        self.info().admits(task, board)?;
        let untried = |reason: &str| Err(Unsupported::Other(format!("be tried: {reason}")).into());
        match &self.body {
            Body::Broken(reason) => return Err(Error::Failed(reason.clone())),
            Body::Untried(reason) => return untried(reason),
            Body::Runs(_) if self.takes_a_queen() && board.fixed().len() != 1 => {
                return untried("it takes the square of one fixed queen");
            }
            Body::Runs(_) => {}
        }
        let (run, time) = self.run(board, context);
        context.report_time(time);
        if let Some(work) = reported_work(&run) {
            context.report_work(work);
        }
        let Ruling { verdict, answer, .. } = self.ruling(run, context)?;
        match (answer, verdict) {
            (Some(answer), _) => Ok(answer),
            (_, Verdict::Disagreed(faults)) => {
                let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
                Err(Error::Failed(faults.join("\n")))
            }
            (_, Verdict::Unreadable(reason) | Verdict::NotTried(reason)) => {
                Err(Error::Unreadable(reason))
            }
            (_, Verdict::GaveUp) => Err(Error::GaveUp),
            (_, Verdict::Unsupported(reason)) => {
                Err(Unsupported::Other(format!("be marked: {reason}")).into())
            }
            _ => Err(Error::Stopped),
        }
    }

    fn run(&self, board: &Board, context: &Context<'_>) -> (Run, Duration) {
        let question = Question {
            board: board.clone(),
            placement: None,
            seed: context.seed(),
            threads: context.threads(),
        };
        Call {
            program: self,
            question: &question,
            limit: Duration::MAX,
            cancel: context.cancel(),
            surplus: Surplus::None,
        }
        .make()
    }

    /// A run that is not plainly right is judged in the light of two others, which are made once.
    fn ruling(&self, run: Run, context: &Context<'_>) -> Result<Ruling, Error> {
        let rules = self.rules();
        let mut runs = vec![run];
        let alone = judge(&rules, &runs).rulings.remove(0);
        let is_plain = alone.verdict == Verdict::Agreed && runs[0].board.size() >= TELLING_SIZE;
        if is_plain || !runs[0].has_exited() {
            return Ok(alone);
        }
        let mut telling_runs = self.history().telling_runs.clone();
        for board in SAMPLE_SIZES.into_iter().skip(telling_runs.len()).flat_map(Board::new) {
            match self.run(&board, context).0 {
                run if run.ending == Ending::OutOfTime => return Err(Error::Stopped),
                run => telling_runs.push(run),
            }
        }
        self.history().telling_runs.clone_from(&telling_runs);
        runs.extend(telling_runs);
        Ok(judge(&rules, &runs).rulings.remove(0))
    }
}
