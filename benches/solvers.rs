//! A criterion group for each task, made from the list of solvers, and one for the code paths.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion};
use nqueens_checkerboard::{Checkerboard, Simd};
use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Context, Solver, Task};

/// A size that every solver does, and one for those that get well beyond it.
fn sizes(task: Task) -> [(usize, usize); 2] {
    if task == Task::One { [(8, 0), (10_000, 1_000_000)] } else { [(8, 0), (12, 15)] }
}

fn run(solver: &dyn Solver, task: Task, board: &Board) {
    let context = &mut Context::default();
    let consume = |column| _ = black_box(column);
    let end = match task {
        Task::One => solver
            .one(board, context)
            .map(|found| found.iter().for_each(|found| found.columns().for_each(consume))),
        Task::All => solver.all(board, context, &mut |columns| {
            black_box(columns);
            ControlFlow::Continue(())
        }),
        _ => solver.count(board, context).map(|count| _ = black_box(count)),
    };
    end.expect("the solver passed its trial");
}

fn group(
    criterion: &mut Criterion,
    name: &str,
    task: Task,
    jobs: impl Iterator<Item = (String, Arc<dyn Solver>, usize)>,
) {
    let mut group = criterion.benchmark_group(name);
    for (label, solver, size) in jobs {
        let board = Board::new(size).expect("a small board");
        let mut verdict = None;
        group.bench_function(BenchmarkId::new(&label, size), |bencher| {
            let verdict =
                verdict.get_or_insert_with(|| Trial::default().run(&solver, task, &board).verdict);
            assert_eq!(*verdict, Verdict::Agreed, "{label} at n = {size}");
            bencher.iter(|| run(&*solver, task, &board));
        });
    }
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for &task in Task::EVERY {
        let jobs = sizes(task).into_iter().flat_map(|(size, needed)| {
            let able = nqueens_solvers::all()
                .into_iter()
                .filter(move |solver| solver.info().practical(task) >= Some(needed));
            able.map(move |solver| (solver.info().name, solver, size))
        });
        group(&mut criterion, task.name(), task, jobs);
    }
    let paths = Simd::available().filter_map(|simd| Checkerboard::with_simd(simd).ok());
    let jobs = paths.map(|path| {
        (
            nqueens_checkerboard::backend::Backend::code_path(&path).to_owned(),
            Arc::new(path) as Arc<dyn Solver>,
            16,
        )
    });
    group(&mut criterion, "checkerboard", Task::Count, jobs);
    criterion.final_summary();
}
