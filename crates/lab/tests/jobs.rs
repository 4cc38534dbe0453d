//! The defaults, the JSON and the refusals of a job.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use nqueens_lab::{
    Board, Clues, Error, Format, Job, Monitor, Reader, Square, Task, attacking_pairs, puzzles,
    solver, verify, verify_all,
};
use serde_json::{json, to_value};

fn by(name: &str, size: usize) -> Job {
    Job::new(size).unwrap().with_solver(solver(name).unwrap())
}

#[test]
fn results_have_the_json_of_the_command() {
    assert_eq!(
        to_value(by("dlx", 8).count_unique().unwrap()).unwrap(),
        json!({"count": "12", "n": 8, "queens": 8, "solver": "dlx", "unique": true})
    );
    let found = |size| serde_json::to_string(&by("row-wise", size).one().unwrap()).unwrap();
    assert_eq!(found(4), r#"{"n":4,"solver":"row-wise","solution":[1,3,0,2]}"#);
    assert_eq!(found(3), r#"{"n":3,"solver":"row-wise","solution":null}"#);

    let mut text = Vec::new();
    by("row-wise", 4).all().unwrap().write_json(&mut text, Some(1)).unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&text).unwrap(),
        json!({"n": 4, "solver": "row-wise", "unique": false, "solutions": [[1, 3, 0, 2]],
               "count": "1", "complete": false})
    );
}

#[test]
fn every_way_to_list_gives_the_same_sorted_list() {
    let board = Board::new(8).unwrap().with_blocked([Square::new(0, 0)]).unwrap();
    let listing = Job::on(board).all().unwrap();
    let mut visited = Vec::new();
    let keep = |columns: &[u32]| {
        visited.push(columns.to_vec());
        ControlFlow::Continue(())
    };
    listing.each(keep).unwrap();
    assert!(visited.len() == 88 && visited.is_sorted());
    #[cfg(feature = "system")]
    assert!(listing.iter().unwrap().map(Result::unwrap).eq(visited.clone()));

    let mut text = Vec::new();
    assert_eq!(listing.write(&mut text, Format::List, None).unwrap(), 88);
    let read = Reader::default().placements(&text[..]).unwrap().value;
    assert!(read.iter().map(|(_, queens)| queens.columns().unwrap().to_vec()).eq(visited));
    assert!(verify_all(None, &read).is_valid());
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let option = |error| match error {
        Error::BadOption { option, .. } => option,
        other => panic!("{other}"),
    };
    let lopsided = Job::on(Board::new(8).unwrap().with_fixed([Square::new(0, 1)]).unwrap());
    assert_eq!(option(lopsided.count_unique().unwrap_err()), "unique");
    assert_eq!(option(lopsided.all_unique().err().unwrap()), "unique");
    assert_eq!(option(by("dlx", 8).with_seed(1).one().unwrap_err()), "seed");
    assert_eq!(option(by("dlx", 8).with_seed(1).trace().solver().unwrap_err()), "seed");
    assert_eq!(option(by("dlx", 8).sample(1).unwrap_err()), "solver");
    assert_eq!(option(by("hlm", 8).map().unwrap_err()), "map");
    assert_eq!(
        by("hlm", 8).count().unwrap_err().to_string(),
        "hlm cannot do the task `count`; try checkerboard"
    );
    assert!(matches!(by("hill-climbing", 3).one(), Err(Error::GaveUp(_))));
    let too_many = puzzles(4, Clues::Queens, 1..=9, 0, &Monitor::default());
    assert!(matches!(too_many, Err(Error::TooFewPuzzles(_))));
}

#[test]
fn a_monitor_hears_of_a_slow_job_and_can_stop_it() {
    let notes = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&notes);
    let monitor = Monitor::default();
    let cancel = monitor.cancel().clone();
    let monitor = monitor.with_listener(move |note| {
        heard.lock().unwrap().push(note);
        cancel.cancel();
    });
    assert!(matches!(by("row-wise", 30).with_monitor(&monitor).count(), Err(Error::Stopped)));
    let [note] = &notes.lock().unwrap()[..] else { panic!() };
    assert!(note.is_warning && note.faster.as_deref() == Some("checkerboard"), "{note:?}");
}

#[test]
fn a_trace_takes_the_solver_of_the_lecture() {
    let trace = Job::new(8).unwrap().trace();
    let name = |trace: nqueens_lab::Trace| trace.solver().unwrap().name;
    assert_eq!(name(trace.clone()), "row-wise");
    assert_eq!(name(trace.clone().with_domains(true)), "forward-checking");
    assert_eq!(name(trace.with_start(vec![0; 8])), "hill-climbing");
    assert_eq!(Job::new(4).unwrap().trace().profile().unwrap().nodes().unwrap(), [1, 4, 6, 4, 2]);
}

#[test]
fn a_placement_is_verified_and_its_pairs_counted() {
    let board = Board::new(4).unwrap();
    let invalid = to_value(verify(&board, &[1, 3, 2, 0])).unwrap();
    assert_eq!(
        invalid["attack"],
        json!({"along": "rising diagonal", "first": [1, 3], "second": [2, 2]})
    );
    assert_eq!(attacking_pairs(&[4, 5, 6, 3, 4, 5, 6, 5]).unwrap(), 17);
    assert_eq!(attacking_pairs(&vec![0; 100_000]).unwrap(), 4_999_950_000);
    assert_eq!(attacking_pairs(&[]).unwrap(), 0);
    assert!(attacking_pairs(&[0, 2]).is_err());
}

#[test]
fn pasted_output_goes_through_the_judge() {
    let verdict = |task, size, text: &str| {
        let board = Board::new(size).unwrap();
        nqueens_lab::judge_output(task, &board, text.as_bytes(), &Reader::default()).status.name()
    };
    assert_eq!(verdict(Task::All, 4, "2 4 1 3\n3 1 4 2\nTotal: 2\n"), "agreed");
    assert_eq!(verdict(Task::Count, 8, "There are 91 solutions"), "disagreed");
    assert_eq!(verdict(Task::One, 4, "0 1 2 3"), "disagreed");
    assert_eq!(verdict(Task::One, 3, "No solution"), "agreed");
    assert_eq!(verdict(Task::All, 8, "hello"), "unreadable");
}
