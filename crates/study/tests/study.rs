//! What is shown is what the solvers did.

use std::sync::Arc;

use nqueens_compare::Report;
use nqueens_core::{Attack, Board, Context, Info, Observer, Solver, Square, Task};
use nqueens_local_search::LocalSearch;
use nqueens_permutation::Permutation;
use nqueens_row_wise::RowWise;
use nqueens_study::{Odds, OddsError, Profile, Replay, Tree, TreeError, page, search};

fn observe<O: Observer>(mut observer: O, solver: &dyn Solver, task: Task, size: usize) -> O {
    let mut context = Context::default().with_observer(&mut observer);
    search(solver, task, &Board::new(size).unwrap(), &mut context).unwrap();
    observer
}

#[test]
fn the_odds_are_those_of_brute_force() {
    for size in 2..=13 {
        let squares = || (0..size * size).map(|number| Square::new(number / size, number % size));
        let others = (size * size - 1) as u128;
        let mut all_safe = 0;
        for first in squares() {
            let safe = squares().filter(|&second| Attack::between(first, second).is_none()).count();
            let odds = Odds::at(size, first).unwrap();
            assert_eq!(odds.safe * others, safe as u128 * odds.out_of, "n = {size} at {first}");
            all_safe += safe as u128;
        }
        let odds = Odds::anywhere(size).unwrap();
        assert_eq!(odds.safe * others * (others + 1), all_safe * odds.out_of, "n = {size}");
    }
    assert_eq!([8, 2].map(|size| Odds::anywhere(size).unwrap().to_string()), ["23/36", "0/1"]);
    assert_eq!(Odds::anywhere(1), Err(OddsError::NoSecondSquare(1)));
    assert!(Odds::at(8, Square::new(8, 0)).is_err());
}

#[test]
fn a_profile_has_the_published_nodes() {
    let nodes =
        |solver, size| observe(Profile::default(), solver, Task::All, size).nodes().unwrap();
    // OEIS A319284.
    assert_eq!(nodes(&RowWise, 8), [1, 8, 42, 140, 344, 568, 550, 312, 92]);
    assert_eq!(nodes(&Permutation, 4), [1, 4, 12, 24, 24]);
}

#[test]
fn a_tree_has_a_node_for_each_queen_placed() {
    let dot = observe(Tree::default(), &RowWise, Task::All, 4).to_dot().unwrap();
    assert_eq!(["label=", "->", "doublecircle"].map(|part| dot.matches(part).count()), [17, 16, 2]);
    assert!(dot.contains("  3 [label=\"1,3\"];\n  1 -> 3;"));
}

#[test]
fn a_huge_tree_and_a_search_that_is_none_are_refused() {
    assert_eq!(
        observe(Tree::default(), &RowWise, Task::All, 11).to_dot(),
        Err(TreeError::TooLarge)
    );
    assert_eq!(
        observe(Profile::default(), &LocalSearch, Task::One, 20).nodes(),
        Err(TreeError::NotATree)
    );
}

#[test]
fn a_replay_names_the_attacker() {
    let board = Board::new(4).unwrap();
    let (mut replay, mut lines) = (Replay::new(&board), Vec::new());
    let _ = observe(|step| lines.push(replay.apply(step).to_string()), &RowWise, Task::One, 4);
    let attacked = [
        "try (1, 0): attacked by (0, 0) along a column",
        "try (1, 1): attacked by (0, 0) along a falling diagonal",
    ];
    assert_eq!(lines[..5], ["try (0, 0)", "place (0, 0)", attacked[0], attacked[1], "try (1, 2)"]);
    assert_eq!(lines.last().unwrap(), "solution 1");
}

#[test]
fn a_name_stays_text_in_plots_and_on_the_page() {
    let name = "</script><img src=x>&<!-- data -->";
    let saved = serde_json::json!({
        "version": 1, "climbed": true,
        "machine": { "cpu": name, "threads": 1, "compiler": "", "commit": "" },
        "series": [{
            "solver": name, "task": "count", "work_unit": name, "waited_seconds": 0,
            "points": [{ "n": 0, "seconds": [1.0], "work": "1" }],
        }],
    });
    let report = Report::from_json(&saved.to_string()).unwrap();
    for text in [
        report.plot(&[nqueens_compare::Measure::Time, nqueens_compare::Measure::Work]),
        page(&[Arc::new(RowWise)], &report).unwrap(),
    ] {
        assert!(!text.contains("<img") && text.contains("&lt;/script&gt;&lt;img src=x&gt;&amp;"));
    }
}

#[test]
fn a_lesson_is_shown_with_no_markup_or_links_of_its_own() {
    struct Taught;
    impl Solver for Taught {
        fn info(&self) -> Info {
            Info::new("\"mine").taught_by("# Mine\n\n<script>x</script>\n\n*See* [this](other.md).")
        }
    }
    let report = Report::from_json(
        r#"{"version": 1, "climbed": true, "series": [],
            "machine": {"cpu": "", "threads": 1, "compiler": "", "commit": ""}}"#,
    )
    .unwrap();
    let page = page(&[Arc::new(Taught)], &report).unwrap();
    for part in
        ["id=\"lesson-&quot;mine\"", "<h4>Mine</h4>", "&lt;script&gt;x", "<em>See</em> this."]
    {
        assert!(page.contains(part), "{part}");
    }
}
