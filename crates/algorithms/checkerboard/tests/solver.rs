//! The conformance suite, and the published counts on every code path that this CPU can run.

use std::time::Duration;

use nqueens_checkerboard::backend::Backend;
use nqueens_checkerboard::{Checkerboard, Division, Mixer, Simd, TimeEstimate, Turns};
use nqueens_conformance::published;
use nqueens_core::{Board, Cancel, Context, Solver, Work};

nqueens_conformance::conformance_tests!(Checkerboard::default());

fn board(size: usize) -> Board {
    Board::new(size).unwrap()
}

fn paths() -> impl Iterator<Item = Checkerboard> {
    Simd::available().map(|simd| Checkerboard::with_simd(simd).unwrap())
}

#[test]
fn every_path_gives_the_published_counts() {
    for (solver, size) in paths().flat_map(|solver| (0..=18).map(move |size| (solver, size))) {
        let count = solver.count(&board(size), &mut Context::default().with_threads(2));
        assert_eq!(count.ok(), published::total(size), "{solver:?}, n = {size}");
    }
}

#[test]
fn every_path_reports_the_same_work() {
    let work = |solver: Checkerboard| {
        let mut work = Work::default();
        solver.count(&board(14), &mut Context::default().with_observer(&mut work)).unwrap();
        work.tried
    };
    for solver in paths() {
        assert_eq!(work(solver), 520_506, "{solver:?}");
    }
}

/// The flags that the system lists for the CPU are the oracle, and not our own detection.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_path_is_there_if_the_system_lists_its_flags() {
    let cpu = std::fs::read_to_string("/proc/cpuinfo").unwrap();
    let has =
        |flags: &str| flags.split(' ').all(|flag| cpu.split_whitespace().any(|word| word == flag));
    let avx2 = has("avx2 bmi1 popcnt");
    let avx512 = avx2 && has("avx512f avx512bw avx512_bitalg avx512vbmi avx512_vbmi2");
    for (simd, is_there) in [(Simd::Portable, true), (Simd::Avx2, avx2), (Simd::Avx512, avx512)] {
        let expected = if is_there {
            Ok(simd)
        } else {
            Err(nqueens_checkerboard::SimdError::Unavailable(simd))
        };
        assert_eq!(
            Checkerboard::with_simd(simd).map(|solver| solver.code_path()),
            expected.map(Simd::name)
        );
    }
}

#[test]
fn a_huge_number_of_threads_is_capped() {
    let mut context = Context::default().with_threads(usize::MAX);
    assert_eq!(
        Checkerboard::default().count_unique(&board(14), &mut context).ok(),
        published::unique(14)
    );
}

#[test]
fn a_counter_is_still_right_after_a_stop() {
    let counter = Checkerboard::default().counter(division(22)).unwrap();
    let cancel = Cancel::default();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(20));
            cancel.cancel();
        });
        while counter.count(6000, &cancel).is_ok() {}
    });
    assert_eq!(counter.count(4000, &Cancel::default()), Ok(141_218_224));
}

#[test]
fn turns_give_the_published_classes_and_catch_a_wrong_total() {
    for size in 0..=20 {
        let turns = Turns::count(&board(size), &Context::default().with_threads(2)).unwrap();
        let total = published::total(size).unwrap();
        assert_eq!(turns.classes(total), published::unique(size), "n = {size}");
        assert_eq!(turns.classes(total + 4), None);
    }
}

/// Stored runs rely on these. If this fails, the division has changed and needs a new name.
#[test]
fn the_division_never_changes() {
    let units: Vec<_> =
        (16..=32).map(|size| Division::new(&board(size)).unwrap().units()).collect();
    assert_eq!(
        units,
        [
            128, 271, 340, 933, 3158, 6023, 9198, 29592, 53797, 165674, 354942, 4134730, 9827533,
            114126584, 284306969, 1631521685, 4198793192
        ]
    );
    for solver in paths() {
        let count = |size, unit| {
            solver.counter(division(size)).unwrap().count(unit, &Cancel::default()).unwrap()
        };
        let samples = [(19, 500), (20, 1000), (21, 5000), (22, 4000), (23, 20_000), (26, 70)];
        let counts = [28_460_844, 50_770_428, 4_891_064, 141_218_224, 1_364_876_384, 354_248];
        assert_eq!(samples.map(|(size, unit)| count(size, unit)), counts);
    }
}

#[test]
fn the_mixer_visits_everything_once() {
    for count in 0..200 {
        let mixer = Mixer::new(count);
        let mut order: Vec<_> = (0..).map_while(|position| mixer.get(position)).collect();
        order.sort_unstable();
        assert!(order.into_iter().eq(0..count));
    }
}

#[test]
fn an_estimate_ends_when_it_has_seen_every_unit() {
    let estimate = TimeEstimate::new(
        &Checkerboard::default(),
        &board(12),
        Duration::from_secs(600),
        &Cancel::default(),
    )
    .unwrap();
    assert_eq!(estimate.samples as u64, division(12).units());
}

fn division(size: usize) -> std::sync::Arc<Division> {
    Division::new(&board(size)).unwrap().into()
}
