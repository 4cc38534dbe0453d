//! Shell scripts, asked in each of the ways that the options have.

use std::sync::Arc;
use std::time::Duration;

use nqueens_compare::{AsSolver, Examination, UserCode};
use nqueens_conformance::{Trial, Verdict};
use nqueens_core::{Board, Context, Task};
use nqueens_judge::ProgramTask;
use nqueens_programs::Program;

use crate::harness::{letters, try_options};

/// Prints the count for `$n`, up to 6.
const COUNT: &str = "echo 0 1 0 0 2 10 4 | cut -d' ' -f$((n + 1))";

fn program(script: &str, task: ProgramTask, options: &[(&str, &str)]) -> Program {
    let words = ["sh", "-c", &script.replace("COUNT", COUNT), "script"].map(String::from);
    Program::new(words.into(), task, &try_options(options).unwrap()).unwrap()
}

fn examined(program: Program, sizes: &[usize], timeout: Duration) -> Examination {
    let boards: Vec<_> = sizes.iter().map(|&size| Board::new(size).unwrap()).collect();
    let mut trial = Trial::default();
    trial.timeout = timeout;
    program.examine(&boards, &trial, &|| {})
}

fn counted(script: &str, options: &[(&str, &str)]) -> Examination {
    examined(
        program(script, Task::Count.into(), options),
        &[1, 2, 4, 5, 6],
        Duration::from_secs(30),
    )
}

#[test]
fn templates_fill_the_arguments_the_input_and_the_files() {
    assert_eq!(letters(&counted("[ $1 = dfs ] && n=$2; COUNT", &[("args", "dfs {n}")])), "aaaaa");
    assert_eq!(letters(&counted("read cases; read n; COUNT", &[("stdin", r"1\n{n}\n")])), "aaaaa");
    let files = [("input_file", "asked-{n}.tmp"), ("output_file", "answered.tmp")];
    assert_eq!(
        letters(&counted("n=$(cat asked-*.tmp); echo noise; COUNT > answered.tmp", &files)),
        "aaaaa"
    );
    assert!(!std::path::Path::new("answered.tmp").exists());
}

#[test]
fn a_file_of_the_users_is_never_replaced() {
    assert_eq!(letters(&counted("read n; COUNT", &[("input_file", "Cargo.toml")])), "nnnnn");
    assert!(include_str!("../../Cargo.toml") == std::fs::read_to_string("Cargo.toml").unwrap());
}

#[test]
fn a_program_that_reads_past_its_input_in_silence_is_not_accused() {
    let examination = counted("read cases; read n || n=4; COUNT | sed s/^2$/$cases$cases/", &[]);
    assert_eq!(letters(&examination), "nnnnn");
    assert_eq!(letters(&counted("read n; read choice; yes menu", &[])), "nnnnn");
    // This one reads to the end too, and is wrong.
    assert_eq!(&letters(&counted("n=$(cat); echo $((n * n))", &[]))[2..], "ddd");
}

#[test]
fn advice_comes_as_a_command() {
    let examination = counted("read cases; read n || exit 1; COUNT", &[]);
    assert_eq!(examination.remarks.keys, [r"stdin = '1\n{n}\n'"]);
    let command = examination.remarks.command.unwrap();
    assert!(
        command.starts_with(r"nqueens check 1..2,4..6 --task count --stdin '1\n{n}\n' -- sh -c '"),
        "{command}"
    );
}

#[test]
fn a_hang_at_the_small_sizes_hides_no_fault() {
    let program = program(
        "read n; [ $n -gt 3 ] || sleep 60; [ $n = 5 ] && echo 9 || COUNT",
        Task::Count.into(),
        &[],
    );
    assert_eq!(letters(&examined(program, &[1, 2, 3, 4, 5], Duration::from_secs(1))), "??nad");
}

#[test]
fn more_runs_catch_what_fails_now_and_then() {
    let script = "read n; [ $1 = 3 ] && [ $n = 5 ] && echo 9 || COUNT";
    assert_eq!(letters(&counted(script, &[("args", "{seed}")])), "aaaaa");
    assert_eq!(letters(&counted(script, &[("args", "{seed}"), ("runs", "4")])), "aaada");
}

#[test]
fn a_fixed_queen_must_be_heeded() {
    let list = "printf '1 3 0 2\n2 0 3 1\n'";
    let listed = |script: &str| {
        let program = program(script, Task::All.into(), &[("args", "{row1} {column}")]);
        examined(program, &[4], Duration::from_secs(30)).results.remove(0)
    };
    assert_eq!(listed(&format!("{list} | awk \"\\$$1 == $2\"")).verdict, Verdict::Agreed);
    let heedless = listed(list);
    assert!(matches!(heedless.verdict, Verdict::Disagreed(_)), "{heedless:?}");
    assert!(heedless.given.unwrap().starts_with("with a queen fixed at ("));
}

#[test]
fn a_validator_meets_a_near_miss_in_every_direction() {
    let validated = |read: &str, attack: &str| {
        let script = format!(
            "{read} awk '{{ for (i = 1; i < NF; i++) for (j = i + 1; j <= NF; j++) if ({attack}) bad = 1; print bad ? \"no\" : \"yes\" }}'"
        );
        letters(&examined(
            program(&script, ProgramTask::Validate, &[]),
            &[6],
            Duration::from_secs(30),
        ))
    };
    let [column, falling, rising] = ["$i == $j", "$j - $i == j - i", "$i - $j == j - i"];
    let all = format!("{column} || {falling} || {rising}");
    assert_eq!(validated("", &all) + &validated("read n;", &all), "aa");
    for attack in [
        format!("{column} || {falling}"),
        format!("{column} || {rising}"),
        format!("{falling} || {rising}"),
        format!("j - i < 5 && ({all})"),
        format!("j < NF && ({all})"),
        format!("j - i != 3 && ({all})"),
    ] {
        assert_eq!(validated("", &attack), "d", "{attack}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_eats_memory_is_stopped() {
    let program = program("tail /dev/zero", Task::Count.into(), &[("memory", "64")]);
    let verdict = examined(program, &[4], Duration::from_secs(30)).results.remove(0).verdict;
    assert!(
        matches!(&verdict, Verdict::NotTried(reason) if reason.contains("64 MB")),
        "{verdict:?}"
    );
}

#[test]
fn as_a_solver_it_gets_the_threads_and_reports_its_work() {
    let program = program(
        "read n; COUNT; echo work: ${1}0 >&2",
        Task::Count.into(),
        &[("args", "{threads}")],
    );
    let program = AsSolver::shared(Arc::new(program));
    let mut context = Context::default().with_threads(3);
    assert_eq!(program.count(&Board::new(5).unwrap(), &mut context), Ok(10));
    assert_eq!(context.reported_effort().work, Some(30));
    assert!(program.info().parallel);
}

#[test]
fn a_bad_option_is_refused() {
    for (key, value) in [
        ("args", "{size}"),
        ("function", "f(); evil"),
        ("input_file", "../x"),
        ("runs", "0"),
        ("build", "make && make"),
    ] {
        assert!(try_options(&[(key, value)]).is_err(), "{key}");
    }
}
