//! What a benchmark records, on solvers that do as they are told.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use nqueens_compare::{Bench, Machine, Measure, Report, Status};
use nqueens_core::{Board, Context, Error, Info, Placement, Queens, Solver, Square, Step, Task};

type Script = fn(usize, &mut Context<'_>) -> Result<(), Error>;

/// Follows its script, and if that succeeds, answers rightly.
struct Scripted(Info, Script);

impl Solver for Scripted {
    fn info(&self) -> Info {
        self.0.clone()
    }

    fn one(&self, board: &Board, context: &mut Context<'_>) -> Result<Option<Placement>, Error> {
        self.1(board.size(), context)?;
        nqueens_hlm::Hlm.one(board, &mut Context::default())
    }
}

fn info() -> Info {
    Info::new("scripted").does(Task::One, 100).works_in("steps")
}

fn hang(context: &Context<'_>) -> Result<(), Error> {
    loop {
        context.cancel().check()?;
        thread::sleep(Duration::from_millis(1));
    }
}

fn measure(solver: Scripted, adjust: impl FnOnce(&mut Bench)) -> Report {
    let mut bench = Bench::default();
    bench.tasks = vec![Task::One];
    bench.budget = Some(Duration::from_secs(1000));
    bench.measures = vec![nqueens_compare::Measure::Work];
    adjust(&mut bench);
    let report = bench.run(&[Arc::new(solver)], Machine::here(), &mut |_| {});
    Report::from_json(&report.to_json()).unwrap()
}

#[test]
fn a_random_solver_is_described_over_its_seeds() {
    let gives_up_on_even_seeds: Script = |_, context| {
        context.step(Step::Bulk(10 * context.seed()));
        if context.seed() % 2 == 0 { Err(Error::GaveUp) } else { Ok(()) }
    };
    let report = measure(Scripted(info().random(), gives_up_on_even_seeds), |bench| {
        bench.sizes = Some(8..=9);
        bench.runs = Some(10);
    });
    let point = report.series[0].at(9).unwrap();
    assert_eq!(point.work_by_seed, [10, 30, 50, 70, 90]);
    assert_eq!(point.seeds, [1, 3, 5, 7, 9]);
    assert_eq!(point.work, Some(50));
    assert!(report.faults().is_empty());
    let tables = report.overview(&[Measure::Work, Measure::Success]).tables;
    assert_eq!(tables[0].rows[0], ["scripted", "steps", "50*", "50*"]);
    assert_eq!(tables[1].rows[0], ["scripted", "50% of 10 (24–76%)", "50% of 10 (24–76%)"]);
    assert_eq!(tables[2].rows[0][2..], ["50 (30–70)", "50.0", "40.0"]);
}

#[test]
fn giving_up_ends_a_free_climb_only_at_the_third_size_in_a_row() {
    let script: Script = |size, _| if [4, 7].contains(&size) { Ok(()) } else { Err(Error::GaveUp) };
    let series = measure(Scripted(info().random(), script), |_| {}).series.remove(0);
    assert!(series.sizes().into_iter().eq(4..=10));
    assert_eq!([7, 8].map(|n| series.verdict_at(n)), [Status::Agreed, Status::GaveUp]);
}

#[test]
fn a_size_that_it_cannot_deny_does_not_end_the_climb() {
    let script: Script = |size, _| if size < 4 { Err(Error::GaveUp) } else { Ok(()) };
    let report = measure(Scripted(info().random(), script), |bench| bench.sizes = Some(3..=4));
    let verdicts = [3, 4].map(|n| report.series[0].verdict_at(n));
    assert_eq!(verdicts, [Status::Unsupported, Status::Agreed]);
}

#[test]
fn only_a_size_that_was_run_is_out_of_time() {
    let script: Script = |size, context| if size == 23 { Ok(()) } else { hang(context) };
    let report = measure(Scripted(info().up_to(27, "it says so"), script), |bench| {
        bench.sizes = Some(22..=28);
        bench.trial.timeout = Duration::from_millis(500);
    });
    let row = &report.tables()[0].rows[0];
    assert_eq!(report.series[0].verdict_at(23), Status::Agreed);
    assert_eq!(row[1], "> 500 ms");
    assert_eq!(row[3..8], ["> 500 ms", "> 500 ms", "> 500 ms", "not tried", "cannot"]);
}

#[test]
fn threads_get_a_column_each_with_the_speed_up() {
    let script: Script = |_, context| {
        context.report_time(Duration::from_secs(6) / context.threads() as u32);
        Ok(())
    };
    let report = measure(Scripted(info().parallel(), script), |bench| {
        bench.sizes = Some(8..=8);
        bench.threads = vec![1, 2, 4];
    });
    let table = &report.tables()[1];
    assert_eq!(table.header, ["solver", "n", "1 thread", "2 threads", "4 threads"]);
    assert_eq!(
        table.rows,
        [["scripted", "8", "6.00 s", "3.00 s (2.00×, 100%)", "1.50 s (4.00×, 100%)"]]
    );
    assert_eq!(
        table.notes,
        ["At n = 8, scripted is 4.00 times as fast on 4 threads as on 1 thread."]
    );
}

/// Stands for a program that draws its own seed.
fn program(name: &str, script: Script) -> Report {
    measure(Scripted(Info::new(name).does(Task::One, 100), script), |bench| {
        bench.sizes = Some(6..=6);
        bench.runs = Some(20);
        bench.programs = vec![name.into()];
    })
}

#[test]
fn a_program_gets_all_its_runs_and_reports_the_work_of_each() {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let report = program("mine", |size, context| {
        let run = if size == 6 { RUNS.fetch_add(1, Relaxed) } else { 1 };
        context.report_effort(nqueens_core::Effort { work: Some(100 + run), ..Default::default() });
        if run % 4 == 0 { Err(Error::GaveUp) } else { Ok(()) }
    });
    assert_eq!(RUNS.load(Relaxed), 20);
    let tables = report.overview(&[Measure::Success, Measure::Work]).tables;
    assert_eq!(tables[0].rows, [["mine", "75% of 20 (53–89%)"]]);
    assert_eq!(tables[1].rows, [["mine", "units of mine", "110*"]]);
    let csv = report.runs_csv();
    assert_eq!(csv.lines().count(), 21);
    assert!(
        csv.lines().last().unwrap().starts_with("one,mine,6,,gave up,") && csv.contains(",116,")
    );
}

#[test]
fn work_that_only_some_runs_report_is_left_out() {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let report = program("mine", |_, context| {
        if RUNS.fetch_add(1, Relaxed).is_multiple_of(2) {
            context.report_effort(nqueens_core::Effort { work: Some(5), ..Default::default() });
        }
        Ok(())
    });
    assert_eq!(report.series[0].at(6).unwrap().work, None);
}

#[test]
fn every_run_is_a_row_in_the_order_of_its_seed() {
    let script: Script = |_, context| {
        context.step(Step::Bulk(context.seed()));
        if context.seed() == 8 { Err(Error::GaveUp) } else { Ok(()) }
    };
    let report = measure(Scripted(info().random(), script), |bench| {
        bench.sizes = Some(5..=5);
        bench.runs = Some(3);
        bench.trial.seed = 7;
    });
    let csv = report.runs_csv();
    let untimed = |line: &str| {
        let cells: Vec<_> = line.split(',').collect();
        [&cells[..5], &cells[6..7]].concat().join(",")
    };
    let rows =
        ["one,scripted,5,7,agreed,7", "one,scripted,5,8,gave up,8", "one,scripted,5,9,agreed,9"];
    assert!(csv.starts_with("task,solver,n,seed,verdict,seconds,work,"));
    assert!(csv.lines().skip(1).map(untimed).eq(rows), "{csv}");
}

#[test]
fn convergence_is_the_best_full_board_so_far() {
    /// The pairs go 6, 4, 6, 5, 3, 1. The higher the seed, the more work each move takes.
    const SCRIPT: Script = |_, context| {
        let mut queens = Queens::new(4);
        (0..4).for_each(|column| queens.place(column, context));
        context.step(Step::Start);
        for (row, column) in [(0, 1), (0, 0), (1, 3), (2, 0), (3, 2)] {
            context.step(Step::Bulk(1 + context.seed()));
            queens.move_to(Square::new(row, column), context);
        }
        Err(Error::GaveUp)
    };
    let report = measure(Scripted(info().random().traceable(), SCRIPT), |bench| {
        bench.sizes = Some(4..=4);
        bench.runs = Some(3);
        bench.measures = vec![nqueens_compare::Measure::Convergence];
    });
    let curve = report.series[0].convergence_at(4).unwrap();
    let at = |work| curve.work.partition_point(|&done| done <= work) - 1;
    assert_eq!(
        [0, 1, 2, 5, 9, 10].map(|work| curve.median[at(work)]),
        [6.0, 6.0, 4.0, 4.0, 3.0, 1.0]
    );
    assert_eq!([curve.lower[at(1)], curve.upper[at(10)], curve.upper[at(15)]], [5.0, 2.5, 1.0]);
    assert!(report.convergence_csv().contains("\none,scripted,4,0,6,6,6,3,steps,"));
}
