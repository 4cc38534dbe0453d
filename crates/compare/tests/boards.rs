//! Benchmarks on boards, whose answers are checked against each other.

use std::ops::ControlFlow;
use std::sync::Arc;

use nqueens_bitmask::Bitmask;
use nqueens_compare::{Bench, Machine, Measure, NamedBoard, Report, Status};
use nqueens_core::{Board, Context, Error, Info, Solver, Square, Task, Visit};

/// Changes the list of solutions before it answers from it.
struct Altered(&'static str, fn(&mut Vec<Vec<u32>>));

impl Solver for Altered {
    fn info(&self) -> Info {
        let info = Info::new(self.0).constrained_boards();
        Task::EVERY.iter().fold(info, |info, &task| info.does(task, 20))
    }

    fn all(
        &self,
        board: &Board,
        context: &mut Context<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Error> {
        let mut solutions = Vec::new();
        Bitmask.all(board, context, &mut |columns| {
            solutions.push(columns.to_vec());
            ControlFlow::Continue(())
        })?;
        self.1(&mut solutions);
        let _ = solutions.iter().try_for_each(|columns| visit(columns));
        Ok(())
    }
}

const RIGHT: Altered = Altered("right", |_| {});
const ALSO_RIGHT: Altered = Altered("also right", |solutions| solutions.reverse());
const SHORT: Altered = Altered("short", |solutions| drop(solutions.pop()));

fn starting_with(size: usize, columns: &[usize]) -> Board {
    let queens = columns.iter().enumerate().map(|(row, &column)| Square::new(row, column));
    Board::new(size).unwrap().with_fixed(queens).unwrap()
}

/// Too large for the checker's own search. Its first queens are those of a published solution.
fn large() -> Board {
    starting_with(20, &[0, 2, 4, 1, 3, 12, 14, 11])
}

fn measure(boards: &[(&str, Board)], tasks: &[Task], solvers: Vec<Altered>) -> Report {
    let mut bench = Bench::default();
    let boards = boards.iter().map(|(name, board)| NamedBoard::new(*name, board.clone()));
    let workload = nqueens_compare::Workload::Boards(boards.collect());
    bench.tasks = tasks.into();
    bench.runs = Some(1);
    let mut solvers: Vec<Arc<dyn Solver>> =
        solvers.into_iter().map(|solver| Arc::new(solver) as _).collect();
    solvers.push(Arc::new(nqueens_hlm::Hlm));
    let report =
        bench.run_on(&workload, &solvers, Machine::here(), &mut |_, _, _, _| None, &mut |_| {});
    Report::from_json(&report.to_json()).unwrap()
}

fn faults(task: Task, solvers: Vec<Altered>) -> Vec<String> {
    measure(&[("large", large())], &[task], solvers).faults()
}

#[test]
fn each_board_has_a_column_and_an_answer() {
    let boards = [("large", large()), ("clash", starting_with(20, &[0, 1]))];
    let report = measure(&boards, &[Task::One], vec![RIGHT, ALSO_RIGHT]);
    let overview = report.overview(&[Measure::Time]);
    assert!(overview.headline.starts_with("Both solvers agree"), "{}", overview.headline);
    assert_eq!(overview.tables[0].header, ["solver", "large", "clash", "total"]);
    assert_eq!(overview.tables[1].rows, [["large", "20", "≥ 1"], ["clash", "20", "0"]]);
    assert!(report.to_csv().ends_with(",clash,,0,,,,,\n"));
}

#[test]
fn every_placement_is_verified() {
    let moved = || Altered("moved", |solutions| solutions[0].swap(18, 19));
    for task in [Task::One, Task::All] {
        let faults = faults(task, vec![moved()]);
        assert!(faults[0].starts_with(&format!("moved ({task}) is wrong on large\n  an invalid")));
    }
    let twice = Altered("twice", |solutions| solutions.push(solutions[0].clone()));
    assert!(faults(Task::All, vec![twice])[0].contains("repeated"));
    let cut = Altered("cut", |solutions| solutions[0].truncate(19));
    assert!(faults(Task::One, vec![cut])[0].contains("invalid"));
}

#[test]
fn a_solution_that_was_shown_outweighs_any_number_of_denials() {
    let denier = |name| Altered(name, Vec::clear);
    let faults = faults(Task::One, vec![denier("a"), denier("b"), RIGHT]);
    assert_eq!(faults.len(), 2);
    assert!(
        faults[0].starts_with("a (one) is wrong on large\n  found 0 where right has shown 1\n")
    );
    assert_eq!(self::faults(Task::All, vec![SHORT, RIGHT]).len(), 1);
}

#[test]
fn counts_go_by_the_majority_and_a_tie_blames_nobody() {
    let outvoted = faults(Task::Count, vec![SHORT, RIGHT, ALSO_RIGHT]);
    assert!(outvoted.len() == 1 && outvoted[0].starts_with("short (count) is wrong"));
    let tied = measure(&[("large", large())], &[Task::Count], vec![SHORT, RIGHT]);
    assert_eq!(tied.tables()[0].rows, [["short", "disputed"], ["right", "disputed"]]);
    assert_eq!(tied.agreement().status(), Status::Disagreed);
}

#[test]
fn one_solvers_word_is_not_called_right() {
    let overview =
        measure(&[("large", large())], &[Task::Count], vec![SHORT]).overview(&[Measure::Time]);
    assert!(overview.headline.contains("only one solver's word"));
    assert!(overview.tables[1].rows[0][2].ends_with("(unconfirmed)"));
}

#[test]
fn a_small_board_needs_no_second_solver() {
    let report = measure(&[("corner", starting_with(8, &[0]))], &[Task::Count], vec![SHORT]);
    assert_eq!(
        report.faults(),
        ["short (count) is wrong on corner\n  found 3 where there are 4\n"]
    );
}

#[test]
fn joins_and_baselines_keep_boards_of_one_size_apart() {
    let on =
        |name, first| measure(&[(name, starting_with(8, &[first]))], &[Task::Count], vec![RIGHT]);
    let joined = on("a", 0).joined(on("b", 1));
    assert_eq!(joined.tables()[0].header, ["solver", "a", "b", "total"]);
    assert_eq!(joined.tables()[0].rows.len(), 1);
    let changes = joined.compared_with(&on("b", 1));
    assert!(changes.rows.len() == 1 && changes.rows[0][2] == "b");
}
