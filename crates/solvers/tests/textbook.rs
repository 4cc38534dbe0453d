//! The figures of `docs/textbook.md`, and what the options of those solvers promise.
//!
//! Seeds are fixed. A sampled figure may miss by four standard errors, plus the rounding of the
//! figure that it is held against.

use nqueens_core::{Board, Context, Effort, Error, Step, Work, verify_placement};
use nqueens_solvers::named;

const STANDARD_ERRORS: f64 = 4.0;

/// The work of each run, for the seeds from 0.
#[derive(Default)]
struct Runs {
    solved: Vec<u64>,
    failed: Vec<u64>,
}

fn runs(name: &str, size: usize, count: u64) -> Runs {
    let solver = named(name).unwrap();
    let board = Board::new(size).unwrap();
    let mut runs = Runs::default();
    for seed in 0..count {
        let mut work = Work::default();
        match solver.one(&board, &mut Context::default().with_seed(seed).with_observer(&mut work)) {
            Ok(Some(found)) => {
                assert_eq!(verify_placement(&board, &found), Ok(()), "{name}, seed {seed}");
                runs.solved.push(work.tried);
            }
            Err(Error::GaveUp) => runs.failed.push(work.tried),
            other => panic!("{name}, n = {size}, seed {seed}: {other:?}"),
        }
    }
    runs
}

impl Runs {
    #[track_caller]
    fn assert_success(&self, chance: f64, rounding: f64) {
        let count = (self.solved.len() + self.failed.len()) as f64;
        let share = self.solved.len() as f64 / count;
        let error = (chance * (1.0 - chance) / count).sqrt();
        assert!((share - chance).abs() <= STANDARD_ERRORS * error + rounding, "{share}, {chance}");
    }
}

#[track_caller]
fn assert_mean(work: &[u64], expected: f64, rounding: f64) {
    let count = work.len() as f64;
    let mean = work.iter().sum::<u64>() as f64 / count;
    let variance = work.iter().map(|&one| (one as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let error = (variance / count).sqrt();
    assert!((mean - expected).abs() <= STANDARD_ERRORS * error + rounding, "{mean} ± {error}");
}

fn steps(name: &str, size: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut observer = |step| steps.push(step);
    let context = &mut Context::default().with_observer(&mut observer);
    drop(named(name).unwrap().one(&Board::new(size).unwrap(), context));
    steps
}

fn effort(name: &str, size: usize) -> Effort {
    let (solver, mut work) = (named(name).unwrap(), Work::default());
    let context = &mut Context::default().with_observer(&mut work);
    solver.count(&Board::new(size).unwrap(), context).unwrap();
    solver.info().effort(work)
}

/// Recomputed from the definitions of Haralick and Elliott (1980) and of Prosser (1993).
#[test]
fn the_constraint_searches_have_exactly_the_known_nodes_and_checks() {
    #[rustfmt::skip]
    let known = [
        ("row-wise", [(16, 84), (152, 2016), (2056, 46_752), (35_538, 1_297_558)]),
        ("backjumping:kind=gaschnig", [(16, 84), (150, 1864), (1960, 41_862), (33_723, 1_131_942)]),
        ("backjumping", [(16, 84), (148, 1828), (1947, 41_128), (33_214, 1_099_796)]),
        ("backmarking", [(16, 76), (152, 944), (2056, 12_308), (35_538, 220_052)]),
        ("forward-checking", [(16, 76), (130, 964), (1724, 13_024), (27_832, 242_174)]),
        ("forward-checking:order=fewest", [(16, 76), (118, 956), (1360, 12_066), (19_744, 204_954)]),
    ];
    for (name, expected) in known {
        let efforts = [4, 6, 8, 10].map(|size| effort(name, size));
        assert_eq!(efforts.map(|e| (e.nodes.unwrap(), e.checks.unwrap())), expected, "{name}");
    }
    for (name, expected) in [
        ("arc-consistency", [10, 44, 768, 9808]),
        ("arc-consistency:order=fewest", [10, 44, 738, 8954]),
        ("bitmask", [16, 152, 2056, 35_538]),
        ("wavefront", [16, 130, 1724, 27_832]),
    ] {
        assert_eq!([4, 6, 8, 10].map(|size| effort(name, size).nodes.unwrap()), expected, "{name}");
    }
}

#[test]
fn the_least_constraining_square_comes_first() {
    // On the empty board of n = 5, a queen in the top row takes 8 squares from any column.
    // With one at (0, 0), row 1 has the columns 2, 3 and 4 left, and they take 5, 4 and 5.
    let placed = steps("forward-checking:values=least-constraining", 5).into_iter();
    let mut placed = placed.filter(|step| matches!(step, Step::Place(_)));
    assert_eq!(placed.nth(1), Some(Step::Place(nqueens_core::Square::new(1, 3))));
}

#[test]
fn forward_checking_visits_exactly_the_known_nodes() {
    for (name, expected) in [
        ("row-wise", [894, 15_720, 348_150]),
        ("forward-checking", [130, 1724, 27_832]),
        ("forward-checking:order=fewest", [118, 1360, 19_744]),
    ] {
        let tried = [6, 8, 10].map(|size| {
            let mut work = Work::default();
            let context = &mut Context::default().with_observer(&mut work);
            named(name).unwrap().count(&Board::new(size).unwrap(), context).unwrap();
            work.tried
        });
        assert_eq!(tried, expected, "{name}");
    }
}

#[test]
fn hill_climbing_solves_14_in_100() {
    let runs = runs("hill-climbing:restarts=0", 8, 10_000);
    runs.assert_success(0.14, 0.005);
    assert_mean(&runs.solved, 4.0, 0.1);
    assert_mean(&runs.failed, 3.0, 0.1);
}

/// The book's 21 and 64 moves do not come out. A separate program got 19 and 61.
#[test]
fn sideways_moves_raise_that_to_94() {
    let runs = runs("hill-climbing:sideways=100:restarts=0", 8, 5000);
    runs.assert_success(0.94, 0.005);
    assert_mean(&runs.solved, 19.0, 0.5);
    assert_mean(&runs.failed, 61.0, 0.5);
}

#[test]
fn las_vegas_succeeds_as_often_as_its_table_says() {
    let chances = [1.0, 1.0, 0.8750, 0.4931, 0.2618, 0.1624, 0.1357, 0.1293, 0.1293];
    for (rows, chance) in chances.into_iter().enumerate() {
        let name = format!("las-vegas:random-rows={rows}:restarts=0");
        runs(&name, 8, 10_000).assert_success(chance, 0.000_05);
    }
}

#[test]
fn the_genetic_recipe_always_solves_a_chessboard() {
    let Runs { solved, failed } = runs("genetic:evaluations=10000", 8, 1000);
    assert_eq!(failed, []);
    // Half the runs end before the median, which is about 190 by another thousand runs.
    let early = solved.iter().filter(|&&evaluations| evaluations <= 190).count() as f64;
    let error = (2.0 * 0.25 * 1000_f64).sqrt();
    assert!((early - 500.0).abs() <= STANDARD_ERRORS * error, "{early}");
}

#[test]
fn min_conflicts_needs_about_50_repairs_whatever_the_size() {
    for (size, count) in [(100, 100), (1000, 100), (10_000, 50), (100_000, 10)] {
        let Runs { solved, failed } = runs("min-conflicts", size, count);
        assert_eq!(failed, []);
        assert_mean(&solved, 50.0, 5.0);
    }
}

#[test]
fn annealing_solves_8_to_100_with_its_defaults() {
    for size in 8..=100 {
        assert_eq!(runs("annealing", size, 1).failed, [], "n = {size}");
    }
}

#[test]
fn annealing_gambles_as_the_temperature_says() {
    let chances = |name| {
        let chance = |step| if let Step::Gamble { chance } = step { Some(chance) } else { None };
        steps(name, 30).into_iter().filter_map(chance).collect::<Vec<_>>()
    };
    // One pair more at a temperature of 2 is taken with chance e^(−1/2).
    let steady = chances("annealing:temperature=2:cooling=1:steps=1000");
    assert_eq!(steady[steady.len() / 2..].iter().max(), Some(&606_531));
    let cooled = chances("annealing:temperature=2:cooling=0.9:steps=1000");
    assert_eq!(cooled[cooled.len() / 2..].iter().max(), Some(&0));

    let steps = steps("annealing:temperature=2:cooling=1:steps=30000", 30);
    let mut runs = Runs::default();
    for pair in steps.windows(2) {
        if let [Step::Gamble { chance: 606_531 }, Step::Move { taken, .. }] = pair {
            if *taken { runs.solved.push(1) } else { runs.failed.push(1) }
        }
    }
    runs.assert_success(0.606_531, 0.0);
}

#[test]
fn every_random_solver_solves_small_boards_and_denies_none() {
    let infos = nqueens_solvers::all().into_iter().map(|solver| solver.info());
    for name in infos.filter(|info| info.random).map(|info| info.name) {
        for size in [0, 1, 4, 5, 6, 7, 8] {
            assert_eq!(runs(&name, size, 200).failed, [], "{name}, n = {size}");
        }
        for size in [2, 3] {
            assert_eq!(runs(&name, size, 1).solved, [], "{name}, n = {size}");
        }
    }
}

#[test]
fn a_limit_is_kept_exactly() {
    for (name, work) in [
        ("annealing:steps=0", 0),
        ("annealing:steps=17", 17),
        ("min-conflicts:steps=17:patience=5", 17),
        ("genetic:evaluations=17", 17),
        ("genetic:evaluations=17:population=2", 17),
    ] {
        assert_eq!(runs(name, 3, 1).failed, [work], "{name}");
    }
    for name in
        ["hill-climbing:restarts=3", "las-vegas:restarts=3", "min-conflicts:steps=20:patience=5"]
    {
        let restarts = steps(name, 3).into_iter().filter(|&step| step == Step::Restart);
        assert_eq!(restarts.count(), 3, "{name}");
    }
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let board = Board::new(10).unwrap();
    let boards =
        ["las-vegas", "hill-climbing", "annealing", "genetic", "min-conflicts"].map(|name| {
            let found = named(name).unwrap().one(&board, &mut Context::default().with_seed(1));
            found.unwrap().unwrap().columns().map(|column| column.to_string()).collect::<String>()
        });
    assert_eq!(boards, ["6295084713", "5317480296", "8073169524", "9247186035", "4790258613"]);
}
