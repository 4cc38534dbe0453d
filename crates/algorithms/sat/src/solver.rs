//! CaDiCaL, on our formula.

use std::ops::ControlFlow;

use nqueens_core::{Board, Context, Error, Family, Info, Placement, Solver, Step, Task, Visit};

use crate::formula::{Formula, LARGEST};

/// The `sat` solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sat;

impl Solver for Sat {
    fn info(&self) -> Info {
        Info::new("sat")
            .about("a Boolean formula, with clause learning", "CaDiCaL, by Armin Biere")
            .in_family(Family::Constraints)
            .taught_by(include_str!("../lesson.md"))
            .does(Task::Count, 12)
            .does(Task::All, 12)
            .does(Task::One, 200)
            .up_to(LARGEST, "it looks at every square")
            .works_in("clauses added")
            .constrained_boards()
            .foreign_code()
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let cancel = context.cancel().clone();
        search(board, context, visit, &mut |_| !cancel.is_cancelled())
    }
}

impl Sat {
    /// Like [`Solver::one`], for `nqueens-solvers`, which runs it beside another search. It may
    /// change with any release.
    #[doc(hidden)]
    pub fn one_with_pauses(
        self,
        board: &Board,
        go_on: &mut GoOn<'_>,
    ) -> Result<Option<Placement>, Error> {
        let mut first = None;
        let visit = &mut |columns: &[u32]| {
            first = Some(columns.to_vec().into());
            ControlFlow::Break(())
        };
        search(board, &mut Context::default(), visit, go_on).map(|()| first)
    }
}

/// Is often told the work since the last call, and says whether to go on. The work is the same in every run, and
/// about its nanoseconds.
type GoOn<'a> = dyn FnMut(f64) -> bool + 'a;

const WORK_OF_A_CLAUSE: f64 = 300.0;
/// CaDiCaL asks whether to go on after every few decisions.
const WORK_BETWEEN_QUESTIONS: f64 = 10_000.0;

/// It grows with the formula, though hardly beyond some size.
fn work_of_a_conflict(formula: &Formula) -> f64 {
    6000.0 + 35.0 * formula.squares().len().min(5000) as f64
}

fn search(
    board: &Board,
    context: &mut Context<'_>,
    visit: &mut Visit<'_>,
    go_on: &mut GoOn<'_>,
) -> Result<(), Error> {
    Sat.info().admits(Task::All, board)?;
    let formula = Formula::new(board)?;
    let mut solver = cadical::Solver::with_config(settings(board, &formula))
        .map_err(|error| Error::Failed(error.msg))?;
    for clause in formula.clauses() {
        if !go_on(WORK_OF_A_CLAUSE) {
            return Err(Error::Stopped);
        }
        solver.add_clause(clause.iter().copied());
    }
    let work_of_a_conflict = work_of_a_conflict(&formula);
    solver.set_callbacks(Some(Terminator { go_on, work: 0.0, work_of_a_conflict, learned: 0 }));
    context.step(Step::Bulk(formula.clauses().count() as u64));
    let mut columns = vec![0; board.size()];
    loop {
        context.cancel().check()?;
        let satisfiable = solver.solve().ok_or(Error::Stopped)?;
        let learned = solver.get_callbacks().map_or(0, |watch| std::mem::take(&mut watch.learned));
        context.step(Step::Bulk(learned + u64::from(satisfiable)));
        if !satisfiable {
            return Ok(());
        }
        let mut not_again = Vec::new();
        for (variable, square) in (1..).zip(formula.squares()) {
            if solver.value(variable) == Some(true) {
                columns[square.row] = square.column as u32;
                not_again.push(-variable);
            }
        }
        context.step(Step::Solution);
        if visit(&columns).is_break() {
            return Ok(());
        }
        solver.add_clause(not_again);
    }
}

/// CaDiCaL's settings `sat` seldom restart. That is faster on a small, tight board, and far slower
/// on a large, open one.
fn settings(board: &Board, formula: &Formula) -> &'static str {
    if !board.is_plain() && formula.squares().len() <= 64 * 64 { "sat" } else { "default" }
}

struct Terminator<'a, 'g> {
    go_on: &'a mut GoOn<'g>,
    work: f64,
    work_of_a_conflict: f64,
    learned: u64,
}

impl cadical::Callbacks for Terminator<'_, '_> {
    fn terminate(&mut self) -> bool {
        !(self.go_on)(std::mem::take(&mut self.work) + WORK_BETWEEN_QUESTIONS)
    }

    fn max_length(&self) -> i32 {
        i32::MAX
    }

    fn learn(&mut self, _: &[i32]) {
        self.work += self.work_of_a_conflict;
        self.learned += 1;
    }
}
