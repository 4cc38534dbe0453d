//! The answers that the page gets, with no browser. `.ci/playground` tests the page itself.

use std::cell::Cell;

use nqueens_playground::{Host, answer, page};
use serde_json::{Value, json};

/// Its clock moves on by a tenth of a second at each look.
#[derive(Default)]
struct Ticking {
    seconds: Cell<f64>,
    share: Cell<f64>,
}

impl Host for Ticking {
    fn seconds(&self) -> f64 {
        self.seconds.replace(self.seconds.get() + 0.1)
    }

    fn report(&self, share: f64, _: u64) {
        self.share.set(share);
    }
}

fn ask_with(host: &Ticking, question: &Value) -> Result<Value, String> {
    let text = answer(question.to_string().as_bytes(), host).map_err(|error| error.to_string())?;
    Ok(serde_json::from_str(&text).unwrap())
}

fn ask(question: Value) -> Value {
    ask_with(&Ticking::default(), &question).unwrap()
}

fn empty(size: usize) -> Value {
    json!({"n": size, "queens": [], "blocked": []})
}

#[test]
fn an_excerpt_is_that_part_of_the_whole_recording() {
    let from =
        |from| ask(json!({"kind": "search", "solver": "dlx", "board": empty(8), "from": from}));
    let whole = from(0);
    let excerpt = from(1000);
    assert_eq!(excerpt["start"]["step"], 1000);
    assert_eq!(excerpt["recorded"], whole["recorded"].as_str().unwrap()[3000..]);
    assert_eq!(excerpt["last"], whole["last"]);
    assert_eq!(whole["last"]["totals"]["solutions"], 92);
}

#[test]
fn a_search_says_how_it_ended() {
    let search = |solver, size, wants_one| {
        ask(
            json!({"kind": "search", "solver": solver, "board": empty(size), "wantsOne": wants_one}),
        )
    };
    let first = search("row-wise", 8, true);
    assert_eq!((&first["ending"], &first["last"]), (&json!("done"), &first["first"]));
    let endless = search("permutation", 20, true);
    assert_eq!((&endless["ending"], &endless["last"]["step"]), (&json!("cut"), &json!(5_000_000)));
}

#[test]
fn a_fixed_queen_gives_no_solver_the_habit_of_trying_taken_rows() {
    let board = json!({"n": 6, "queens": [[3, 0]], "blocked": []});
    for (solver, has_it) in [("row-wise", false), ("cell-scan", true)] {
        let tree = ask(json!({"kind": "tree", "solver": solver, "board": board}));
        assert_eq!(tree["habits"]["triesTakenRows"], has_it, "{solver}");
    }
}

#[test]
fn a_count_reports_its_share_and_a_glance_gives_up() {
    let host = Ticking::default();
    let counted = ask_with(&host, &json!({"kind": "count", "board": empty(12)})).unwrap();
    assert_eq!((&counted["count"], host.share.get()), (&json!("14200"), 1.0));

    let map = |is_patient| ask(json!({"kind": "map", "board": empty(10), "isPatient": is_patient}));
    assert_eq!(map(true)["map"]["count"], "724");
    assert_eq!(map(false)["map"], Value::Null);
    assert!((1..724).contains(&map(false)["met"].as_u64().unwrap()));
}

#[test]
fn a_timing_is_cut_off_or_refused() {
    let time =
        |solver, size| ask(json!({"kind": "time", "solver": solver, "task": "one", "n": size}));
    assert_eq!(time("row-wise", 6)["outcome"], "timed");
    assert_eq!(time("row-wise", 30)["outcome"], "tooSlow");
    assert_eq!(time("bitmask", 1000)["outcome"], "refused");
}

#[test]
fn a_bad_question_gets_words() {
    let off_board = json!({"n": 8, "queens": [[8, 0]], "blocked": []});
    for (question, words) in [
        (json!({"kind": "count", "board": empty(33)}), "up to n = 32"),
        (json!({"kind": "count", "board": off_board}), "(8, 0)"),
        (json!({"kind": "options", "solver": "annealing:heat=1"}), "heat"),
        (json!({"kind": "tree", "solver": "checkerboard", "board": empty(8)}), "cannot be traced"),
    ] {
        let refusal = ask_with(&Ticking::default(), &question).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn the_page_has_every_part_filled_in() {
    let page = page("solvers.wasm?1").unwrap();
    assert!(page.contains("solvers.wasm?1") && page.contains("id=\"lesson-dlx\""));
    assert!(!page.contains("<!-- ") && !page.contains("{title}"));
}
