//! Nothing is lost, and nothing is counted twice.

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nqueens_checkerboard::backend::Backend;
use nqueens_checkerboard::{Checkerboard, Division, Simd};
use nqueens_conformance::published;
use nqueens_core::{Board, Context};
use nqueens_runs::{Ledger, Processor, Run, RunError, Shard, Slurm, UnitRange};
use tempfile::{TempDir, tempdir};

const SIZE: usize = 12;

fn count(folder: &Path, shard: &str) -> Run {
    let run = Run::create(folder, &Board::new(SIZE).unwrap()).unwrap();
    let context = Context::default().with_threads(2);
    run.count(&run.ledger().unwrap(), shard.parse().unwrap(), &Checkerboard::default(), &context)
        .unwrap();
    run
}

fn total(run: &Run) -> Option<u128> {
    run.ledger().unwrap().total()
}

fn logs(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "log")).collect()
}

/// A sound record, written by the rule in the manual.
fn record(batch: u64, body: &str) -> String {
    format!(
        "{body} {:08x}\n",
        crc32fast::hash(format!("{SIZE} checkerboard-1 {batch} {body}").as_bytes())
    )
}

/// A run that has only its manifest, with units stored in batches as they are for a large n.
fn in_batches_of(batch: u64) -> TempDir {
    let folder = tempdir().unwrap();
    Run::create(folder.path(), &Board::new(SIZE).unwrap()).unwrap();
    let manifest = folder.path().join("run.txt");
    fs::write(
        &manifest,
        fs::read_to_string(&manifest).unwrap().replace("batch 1", &format!("batch {batch}")),
    )
    .unwrap();
    folder
}

/// What a run in batches of this size makes of one log.
fn ledger_of(batch: u64, log: &str) -> Ledger {
    let folder = in_batches_of(batch);
    fs::write(folder.path().join("work-a.log"), log).unwrap();
    Run::open(&[folder.path()]).unwrap().ledger().unwrap()
}

#[test]
fn shards_of_any_k_in_any_directories_add_up_once() {
    let folders = [tempdir().unwrap(), tempdir().unwrap()];
    let ledger = count(folders[0].path(), "0/3").ledger().unwrap();
    assert_eq!((ledger.total(), ledger.missing().next()), (None, Some(UnitRange(1..3))));
    count(folders[0].path(), "0/2");
    count(folders[1].path(), "1/2");
    count(folders[1].path(), "2/5");
    count(folders[1].path(), "4000/4001");
    assert_eq!(total(&Run::open(&folders).unwrap()), published::total(SIZE));
}

#[test]
fn a_finished_run_does_nothing_more() {
    let folder = tempdir().unwrap();
    count(folder.path(), "0/1");
    assert_eq!(total(&count(folder.path(), "0/1")), published::total(SIZE));
    assert_eq!(logs(folder.path()).len(), 1);
}

#[test]
fn a_log_torn_or_altered_anywhere_resumes_to_the_exact_total() {
    let whole = tempdir().unwrap();
    count(whole.path(), "0/1");
    let sound = fs::read(&logs(whole.path())[0]).unwrap();
    for at in (0..sound.len()).step_by(37) {
        let mut altered = sound.clone();
        altered[at] ^= 1;
        for bytes in [&sound[..at], &altered] {
            let folder = in_batches_of(1);
            fs::write(folder.path().join("work-a.log"), bytes).unwrap();
            let ledger = count(folder.path(), "0/1").ledger().unwrap();
            assert_eq!(ledger.total(), published::total(SIZE), "byte {at}");
            assert!(bytes.len() < sound.len() || ledger.damage().0 > 0, "byte {at}");
        }
    }
}

#[test]
fn a_log_that_went_through_windows_is_still_sound() {
    let folder = tempdir().unwrap();
    let run = count(folder.path(), "0/1");
    for path in [logs(folder.path()).remove(0), folder.path().join("run.txt")] {
        fs::write(
            &path,
            format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n")),
        )
        .unwrap();
    }
    let ledger = Run::open(&[folder.path()]).unwrap().ledger().unwrap();
    assert_eq!((ledger.total(), ledger.damage().0), (total(&run), 0));
    assert_eq!(ledger.total(), published::total(SIZE));
}

#[test]
fn a_log_from_another_run_is_not_trusted() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let run = Run::create(other.path(), &Board::new(13).unwrap()).unwrap();
    count(folder.path(), "0/1");
    fs::copy(&logs(folder.path())[0], other.path().join("work-a.log")).unwrap();
    assert_eq!(run.ledger().unwrap().units_done(), 0);
}

#[test]
fn an_interrupted_batch_goes_on_where_it_stopped() {
    let counter = Checkerboard::default()
        .counter(Arc::new(Division::new(&Board::new(SIZE).unwrap()).unwrap()))
        .unwrap();
    let stretch = |first: u64, last: u64, error: u128| {
        let sum: u128 =
            (first..=last).map(|unit| counter.count(unit, &Default::default()).unwrap()).sum();
        record(8, &format!("{first} {last} {} 5 0 0.1.0/a/portable", sum + error))
    };
    let folder = in_batches_of(8);
    // Two overlapping chains, and a stretch that nothing leads up to.
    let lines = [stretch(0, 1, 0), stretch(2, 4, 0), stretch(0, 2, 0), stretch(10, 11, 0)];
    fs::write(folder.path().join("work-a.part"), lines.concat()).unwrap();
    assert_eq!(Run::open(&[folder.path()]).unwrap().ledger().unwrap().units_done(), 5);
    let run = count(folder.path(), "0/1");
    assert_eq!(total(&run), published::total(SIZE));
    assert!(fs::read_to_string(&logs(folder.path())[0]).unwrap().contains("\n5 7 "));

    fs::write(folder.path().join("work-b.part"), stretch(3, 4, 1)).unwrap();
    assert_eq!(run.ledger().unwrap().disputed().collect::<Vec<_>>(), [UnitRange(0..8)]);
}

#[test]
fn an_audit_finds_a_wrong_count_and_a_repair_supersedes_it() {
    let folder = in_batches_of(1);
    fs::write(folder.path().join("work-a.log"), record(1, "3 3 8 5 0 0.1.0/faulty/avx2")).unwrap();
    let (run, context) = (count(folder.path(), "0/1"), Context::default());
    let audit = run.audit(&run.ledger().unwrap(), None, None, &context).unwrap();
    let [difference] = &audit.differences[..] else { panic!("{audit:?}") };
    assert_eq!(
        (&difference.units, difference.stored, &difference.sources[0][..]),
        (&UnitRange(3..4), 8, "0.1.0/faulty/avx2")
    );
    assert_eq!(total(&run), None);

    assert_eq!(run.repair(&run.ledger().unwrap(), None, None, &context).unwrap(), 1);
    assert_eq!(total(&run), published::total(SIZE));
    assert_eq!(run.audit(&run.ledger().unwrap(), None, None, &context).unwrap().differences, []);
}

/// A run in which every unit has a sound record of an impossible count.
fn wrong_throughout() -> (TempDir, Run) {
    let folder = in_batches_of(1);
    let run = Run::open(&[folder.path()]).unwrap();
    let line = |unit| record(1, &format!("{unit} {unit} {} 5 0 0.1.0/faulty/portable", u64::MAX));
    let lines: String = (0..run.ledger().unwrap().units()).map(line).collect();
    fs::write(folder.path().join("work-a.log"), lines).unwrap();
    (folder, run)
}

#[test]
fn a_total_past_64_bits_does_not_wrap() {
    let (_folder, run) = wrong_throughout();
    let units = run.ledger().unwrap().units();
    assert_eq!(total(&run), Some(u128::from(units) * u128::from(u64::MAX)));
}

#[test]
fn the_seed_chooses_the_sample_of_an_audit() {
    let sample = |seed| {
        let (_folder, run) = wrong_throughout();
        let context = Context::default().with_seed(seed);
        run.audit(&run.ledger().unwrap(), Some(3), None, &context).unwrap().differences
    };
    assert_eq!(sample(1).len(), 3);
    assert_eq!(sample(1), sample(1));
    assert_ne!(sample(1), sample(2));
}

#[test]
fn an_audit_takes_another_code_path_where_there_is_one() {
    let folder = tempdir().unwrap();
    let run = count(folder.path(), "0/1");
    let ledger = run.ledger().unwrap();
    let audit = |forced: Option<&dyn Backend>| {
        run.audit(&ledger, Some(4), forced, &Context::default()).unwrap()
    };
    assert_eq!(audit(Some(&Checkerboard::default())).on_the_same_path, 4);
    let expected = if Simd::available().count() > 1 { 0 } else { 4 };
    assert_eq!(audit(None).on_the_same_path, expected);
}

#[test]
fn a_repair_can_replace_everything_from_one_host() {
    let folder = in_batches_of(1);
    let lines =
        ["3 3 8 5 0 0.1.0/faulty/avx2", "4 4 8 5 0 0.1.0/faulty/avx2"].map(|body| record(1, body));
    fs::write(folder.path().join("work-a.log"), lines.concat()).unwrap();
    let run = count(folder.path(), "0/1");
    let repair =
        |source| run.repair(&run.ledger().unwrap(), Some(source), None, &Context::default());
    assert!(repair("no-such-host").is_err());
    assert_eq!(repair("faulty").unwrap(), 2);
    assert_eq!(total(&run), published::total(SIZE));
}

#[test]
fn a_later_round_supersedes_the_earlier_in_either_order() {
    let whole = record(8, "0 7 5 1 1 0.1.0/a/portable");
    for old in ["0 7 6 1 0 0.1.0/a/portable", "0 3 6 1 0 0.1.0/a/portable"] {
        let old = record(8, old) + &record(8, "4 7 6 1 0 0.1.0/a/portable");
        for lines in [old.clone() + &whole, whole.clone() + &old] {
            let ledger = ledger_of(8, &lines);
            assert_eq!((ledger.units_done(), ledger.disputed().count()), (8, 0), "{lines}");
        }
    }
}

#[test]
fn a_record_of_units_that_are_no_part_of_one_batch_is_damage() {
    let beyond = ledger_of(8, "").units().next_multiple_of(8);
    for units in ["7 8".into(), "3 2".into(), format!("{beyond} {beyond}")] {
        let ledger = ledger_of(8, &record(8, &format!("{units} 5 1 0 0.1.0/a/portable")));
        assert_eq!((ledger.units_done(), ledger.damage().0), (0, 1), "{units}");
    }
}

#[test]
fn the_time_left_is_for_the_units_left() {
    let first_batch = record(8, "0 7 5 4000 0 0.1.0/a/portable");
    let ledger = ledger_of(8, &first_batch);
    assert_eq!(
        (ledger.seconds_spent(Processor::Core), ledger.seconds_left(Processor::Core)),
        (4.0, None)
    );

    let first_units = (0..ledger.units()).step_by(8);
    let log: String = first_units
        .map(|unit| record(8, &format!("{unit} {unit} 5 500 0 0.1.0/a/portable")))
        .collect();
    let ledger = ledger_of(8, &log);
    let left = ledger.units() - ledger.units_done();
    assert_eq!(ledger.seconds_left(Processor::Core), Some(left as f64 / 2.0));
}

#[test]
fn directories_of_different_counts_are_not_merged() {
    let error = Run::open(&[in_batches_of(1), in_batches_of(8)]).unwrap_err();
    assert!(error.to_string().contains("batches of 8"), "{error}");
}

#[test]
fn logs_that_have_lost_their_manifest_get_no_other() {
    let folder = tempdir().unwrap();
    count(folder.path(), "0/2");
    fs::remove_file(folder.path().join("run.txt")).unwrap();
    assert!(Run::create(folder.path(), &Board::new(13).unwrap()).is_err());
    assert!(!folder.path().join("run.txt").exists());
}

#[test]
fn the_time_of_a_card_is_kept_apart_from_that_of_cores() {
    let folder = in_batches_of(1);
    let lines = [record(1, "0 0 0 7000 0 0.1.0/a/gpu"), record(1, "1 1 0 2000 0 0.1.0/a/avx2")];
    fs::write(folder.path().join("work-a.log"), lines.concat()).unwrap();
    let ledger = Run::open(&[folder.path()]).unwrap().ledger().unwrap();
    assert_eq!(
        [Processor::Card, Processor::Core].map(|kind| ledger.seconds_spent(kind)),
        [7.0, 2.0]
    );
}

#[test]
fn a_slurm_script_is_refused_for_another_run_or_an_option_of_two_lines() {
    let folder = in_batches_of(1);
    let mut slurm = Slurm::new("nqueens".into(), NonZeroU32::MIN);
    let script = |slurm: &Slurm, size| {
        slurm.script(&Board::new(size).unwrap(), folder.path(), &Checkerboard::default())
    };
    assert!(script(&slurm, SIZE).is_ok());
    assert!(matches!(script(&slurm, SIZE + 1), Err(RunError::Refused { .. })));
    slurm.options = vec!["--comment=one\ntwo".into()];
    assert!(matches!(script(&slurm, SIZE), Err(RunError::Script(_))));
}

#[test]
fn another_count_or_format_is_refused_by_name_and_left_alone() {
    for (old, new, named) in [
        ("n 12", "n 13", "n = 13"),
        ("checkerboard-1", "other-7", "other-7"),
        ("format 1", "format 2", "format 2"),
        ("units ", "units 1", "not the division"),
    ] {
        let folder = in_batches_of(1);
        let manifest = folder.path().join("run.txt");
        let text = fs::read_to_string(&manifest).unwrap().replace(old, new);
        fs::write(&manifest, &text).unwrap();
        let error = Run::create(folder.path(), &Board::new(SIZE).unwrap()).unwrap_err();
        assert!(
            matches!(error, RunError::Refused { .. }) && error.to_string().contains(named),
            "{error}"
        );
        assert_eq!(
            (fs::read_to_string(&manifest).unwrap(), fs::read_dir(&folder).unwrap().count()),
            (text, 1)
        );
    }
}

/// Half-finished runs in format 1, one of each parity. Every later release must finish them.
#[test]
fn the_stored_fixtures_finish() {
    for size in [15, 16] {
        let folder = tempdir().unwrap();
        for entry in fs::read_dir(format!("{}/tests/format-1/{size}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .map(Result::unwrap)
        {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        let run = Run::open(&[folder.path()]).unwrap();
        let ledger = run.ledger().unwrap();
        assert_eq!((ledger.units_done(), ledger.damage().0), (ledger.units().div_ceil(2), 0));
        run.count(&ledger, Shard::WHOLE, &Checkerboard::default(), &Context::default()).unwrap();
        assert_eq!(total(&run), published::total(size));
    }
}
