//! A function behind the [`Solver`] trait, so that it can be timed. Its answer is returned unmarked,
//! as any solver's is.

use nqueens_conformance::Verdict;
use nqueens_core::{Board, Context, Error, Info, Placement, Solver, Task, Unsupported, Visit};
use nqueens_judge::hearing::SAMPLE_SIZES;
use nqueens_judge::{Answer, Ruling, Run, TELLING_SIZE, judge, reported_work};

use super::{Function, Question};

impl Solver for Function {
    fn info(&self) -> Info {
        let info = Info::new(&self.name).about("a function of the user's", "");
        self.duty.task().into_iter().fold(info, |info, task| info.does(task, Board::MAX_SIZE))
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let Answer::All(placements) = self.answer(Task::All, board, context)? else {
            return Ok(());
        };
        let _ = placements.iter().try_for_each(|columns| visit(columns));
        Ok(())
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        let Answer::One(columns) = self.answer(Task::One, board, context)? else { return Ok(None) };
        Ok(columns.map(Placement::from))
    }

    fn count(&self, board: &Board, context: &mut Context<'_>) -> Result<u128, Error> {
        let Answer::Count(count) = self.answer(Task::Count, board, context)? else { return Ok(0) };
        Ok(count)
    }
}

impl Function {
    fn answer(
        &self,
        task: Task,
        board: &Board,
        context: &mut Context<'_>,
    ) -> Result<Answer, Error> {
        self.info().admits(task, board)?;
        let question = question(board, context);
        let reply = (self.body)(&question);
        context.cancel().check()?;
        context.report_time(reply.time);
        let run = question.run(board, Some(reply));
        if let Some(work) = reported_work(&run) {
            context.report_work(work);
        }
        let Ruling { verdict, answer, .. } = self.ruling(run, context)?;
        answer.ok_or_else(|| match verdict {
            Verdict::Disagreed(faults) => {
                Error::Failed(Vec::from_iter(faults.iter().map(ToString::to_string)).join("\n"))
            }
            Verdict::Unreadable(reason) | Verdict::NotTried(reason) => Error::Unreadable(reason),
            Verdict::Unsupported(reason) => {
                Unsupported::Other(format!("be marked: {reason}")).into()
            }
            Verdict::GaveUp => Error::GaveUp,
            _ => Error::Stopped,
        })
    }

    /// A run that is not plainly right is judged in the light of two others, which are made once.
    fn ruling(&self, run: Run, context: &Context<'_>) -> Result<Ruling, Error> {
        let rules = self.rules();
        let mut runs = vec![run];
        let alone = judge(&rules, &runs).rulings.remove(0);
        if alone.verdict == Verdict::Agreed && runs[0].board.size() >= TELLING_SIZE {
            return Ok(alone);
        }
        let sample = |board: Board| {
            let question = question(&board, context);
            question.run(&board, Some((self.body)(&question)))
        };
        let samples = self.samples.get().cloned();
        let samples = samples
            .unwrap_or_else(|| SAMPLE_SIZES.into_iter().flat_map(Board::new).map(sample).collect());
        context.cancel().check()?;
        runs.extend_from_slice(self.samples.get_or_init(|| samples));
        Ok(judge(&rules, &runs).rulings.remove(0))
    }
}

fn question(board: &Board, context: &Context<'_>) -> Question {
    Question { size: board.size(), placement: None, cancel: context.cancel().clone() }
}
