use nqueens_core::{Context, Error, Order, Solver};

use crate::Fault;
use crate::answer::{Answer, Key};

/// Sets one job, takes the answer down quickly, and marks it after the clock has stopped.
pub(super) trait Examiner: Send + 'static {
    type Answer: PartialEq + Send;

    fn take_answer(
        &self,
        solver: &dyn Solver,
        context: &mut Context<'_>,
    ) -> Result<Self::Answer, Error>;

    fn faults(&self, answer: &Self::Answer, order: Order) -> Vec<Fault>;

    /// The number of solutions in an answer, if nothing here can check it.
    fn on_trust(&self, answer: &Self::Answer) -> Option<u128>;

    fn may_be_solvable(&self) -> bool;
}

impl Examiner for Key {
    type Answer = Answer;

    fn take_answer(&self, solver: &dyn Solver, context: &mut Context<'_>) -> Result<Answer, Error> {
        self.ask(solver, context)
    }

    fn faults(&self, answer: &Answer, order: Order) -> Vec<Fault> {
        self.mark(answer, order)
    }

    fn on_trust(&self, _: &Answer) -> Option<u128> {
        None
    }

    fn may_be_solvable(&self) -> bool {
        self.is_solvable()
    }
}
