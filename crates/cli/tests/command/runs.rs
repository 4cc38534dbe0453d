//! Run directories, under signals and failing disks. The `runs` crate tests the records themselves.

use std::fs;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use nqueens_conformance::published;
use rustix::process::{Pid, Signal, kill_process};

use crate::shell::{Ran, Shell, run, wait_until};

fn total(size: usize) -> String {
    format!("{}\n", published::total(size).unwrap())
}

fn units_done(shell: &Shell) -> u64 {
    let status = shell.run("nqueens run status q --json");
    if status.status == Some(0) {
        status.json()["units_done"].as_str().unwrap().parse().unwrap()
    } else {
        0
    }
}

fn start(shell: &Shell, size: usize) -> Child {
    let mut command = shell.command(&format!("exec nqueens count {size} --run q --threads 1"));
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn shards_print_nothing_and_merge_only_when_all_are_there() {
    let shell = Shell::new();
    shell.run("nqueens count 14 --run here --shard 0/2").exits(0).prints("");
    shell.run("nqueens run merge here").exits(3).prints("").says("missing");
    shell.run("nqueens run status here").exits(0).shows("core-hours");
    shell.run("nqueens count 14 --run there --shard 1/2").exits(0).prints("");
    shell.run("nqueens run merge here there").exits(0).prints(&total(14));
    shell.run("cp there/* here && nqueens run merge here --unique").prints("45752\n");
    shell.run("nqueens run audit here --symmetry").exits(0).shows("all agree");
    shell.run("nqueens count 15 --run here").is_refused("14");
}

#[test]
fn a_run_that_is_killed_at_any_moment_resumes_to_the_exact_total() {
    let shell = Shell::new();
    for milliseconds in [0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233] {
        let mut child = start(&shell, 18);
        thread::sleep(Duration::from_millis(milliseconds));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    shell.run("nqueens count 18 --run q").exits(0).prints(&total(18));
}

#[test]
fn two_processes_on_one_shard_do_no_harm() {
    let shell = Shell::new();
    for child in [start(&shell, 17), start(&shell, 17)] {
        assert_eq!(child.wait_with_output().unwrap().stdout, total(17).as_bytes());
    }
}

#[test]
fn a_signal_saves_and_says_how_to_go_on() {
    let shell = Shell::new();
    for signal in [Signal::INT, Signal::TERM] {
        let (before, child) = (units_done(&shell), start(&shell, 23));
        wait_until(|| units_done(&shell) > before);
        kill_process(Pid::from_child(&child), signal).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stdout), (Some(130), Vec::new()));
        assert!(String::from_utf8(ended.stderr).unwrap().contains("nqueens count 23 --run q"));
    }
}

/// A limit on file sizes tears a write just as a full disk does.
#[test]
fn a_full_disk_loses_nothing() {
    let shell = Shell::new();
    for blocks in [0, 1, 2] {
        shell
            .run(&format!("trap '' XFSZ; ulimit -f {blocks}; nqueens count 17 --run q"))
            .exits(2)
            .prints("");
    }
    assert!(units_done(&shell) > 0);
    shell.run("nqueens count 17 --run q").exits(0).prints(&total(17));
}

fn store_a_wrong_unit(shell: &Shell) {
    let lie = "0 0 999 1 0 0.1.0/faulty/portable";
    let checksum = crc32fast::hash(format!("12 checkerboard-1 1 {lie}").as_bytes());
    shell.write("q/work-faulty.log", format!("{lie} {checksum:08x}\n"));
}

#[test]
fn records_that_disagree_are_named_and_repaired() {
    let shell = Shell::new();
    shell.run("nqueens count 12 --run q").exits(0);
    store_a_wrong_unit(&shell);
    shell.run("nqueens run merge q").exits(1).prints("").says("unit 0");
    shell.run("nqueens run audit q").exits(1).shows("faulty");
    shell.run("nqueens run audit q --repair").exits(0);
    shell.run("nqueens run merge q").exits(0).prints(&total(12));
}

/// A finished run in `q` whose unit 0 has a sound record of a wrong count, and no other.
fn run_with_a_wrong_unit() -> Shell {
    let shell = Shell::new();
    shell.run("nqueens count 12 --run q --shard 1/2").exits(0);
    store_a_wrong_unit(&shell);
    shell.run("nqueens count 12 --run q").exits(0);
    shell
}

#[test]
fn a_total_that_failed_the_check_by_symmetry_is_not_printed_until_it_is_repaired() {
    for check in ["audit q --sample 1 --seed 1 --symmetry", "merge q --unique"] {
        let shell = run_with_a_wrong_unit();
        shell.run(&format!("nqueens run {check}")).exits(1).says("does not divide by 8");
        shell.run("mkdir copy && cp q/run.txt copy").exits(0);
        for command in ["run merge q", "run merge copy q", "count 12 --run q"] {
            shell.run(&format!("nqueens {command}")).exits(1).prints("").says("symmetry");
        }
        shell.run("nqueens run audit q --sample 1 --seed 1").exits(1).says("symmetry");
        assert_eq!(shell.run("nqueens run status q --json").json()["rejected"], true);
        shell.run("nqueens run audit q --sample 1000 --repair").exits(0);
        shell.run("nqueens run merge q").exits(0).prints(&total(12));
    }
}

#[test]
fn a_rejection_by_mistake_is_lifted_when_the_total_passes() {
    let shell = Shell::new();
    shell.run("nqueens count 12 --run q && touch q/rejected-14200.txt").exits(0);
    shell.run("nqueens run merge q").exits(1).says("q/rejected-14200.txt");
    shell.run("nqueens run audit q --symmetry").exits(0);
    shell.run("nqueens run merge q").exits(0).prints(&total(12));
}

/// A limit on file sizes stands in for a read-only directory, since it binds root too.
#[test]
fn an_audit_that_cannot_write_still_reports_what_it_found() {
    let shell = run_with_a_wrong_unit();
    let audit =
        |flags| shell.run(&format!("trap '' XFSZ; ulimit -f 0; nqueens run audit q {flags}"));
    for flags in ["--sample 1000", "--sample 1000 --repair"] {
        audit(flags).exits(1).shows("faulty/portable stored 999").says("could not be stored");
    }
    assert_eq!(audit("--sample 1000 --json").exits(1).json()["differences"][0]["stored"], "999");
    audit("--sample 1 --seed 1 --symmetry")
        .exits(1)
        .says("divide by 8")
        .says("could not be stored");
}

/// The script's tasks are run by hand here, and on a real Slurm by `.ci/slurm`.
fn run_task(shell: &Shell, settings: &str) -> Ran {
    shell.run(&format!("SLURM_ARRAY_JOB_ID=1 {settings} bash job"))
}

#[test]
fn the_slurm_script_covers_every_shard_and_keeps_paths_as_text() {
    let shell = Shell::new();
    let slurm = r#"nqueens run slurm 13 --run 'a $(b) "c"' --shards"#;
    shell.run(&format!("{slurm} 5000")).shows("#SBATCH --array=0-999\n");
    shell
        .run(&format!("{slurm} 7 --max-tasks 3 -- --time=5 | tee job"))
        .shows("#SBATCH --time=5\n");
    for task in [2, 0] {
        run_task(&shell, &format!("SLURM_ARRAY_TASK_ID={task}")).exits(0).prints("");
    }
    assert!(!shell.path(r#"a $(b) "c"/total.txt"#).exists());
    run_task(&shell, "SLURM_ARRAY_TASK_ID=1").exits(0).prints(&total(13));
    assert_eq!(shell.read(r#"a $(b) "c"/total.txt"#), total(13));
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 2);
}

#[test]
fn a_slurm_task_takes_its_own_cpus_and_minds_another_array() {
    let shell = Shell::new();
    shell.run("nqueens run slurm 13 --run q --shards 3 --program /bin/echo > job").exits(0);
    run_task(&shell, "SLURM_ARRAY_TASK_ID=0 SLURM_CPUS_ON_NODE=3 SLURM_CPUS_PER_TASK=64")
        .shows("--threads 3\n");
    run_task(&shell, "SLURM_ARRAY_TASK_ID=0 SLURM_ARRAY_TASK_COUNT=2").says("2 of the 3 tasks");
    run_task(&shell, "SLURM_ARRAY_TASK_ID=3").is_refused("tasks 0 to 2");
}

#[test]
fn an_option_that_would_break_the_slurm_script_is_refused_in_any_spelling() {
    let slurm = |options| run(&format!("nqueens run slurm 13 --run q --shards 4 -- {options}"));
    for options in [
        "--array=0-1",
        "--arr=0-1",
        "--ar 0-1",
        "-a0-1",
        "-Wa 0-1",
        "--sig=INT",
        "--no-r",
        "--wr=x",
    ] {
        slurm(options).is_refused("its own setting");
    }
    for options in ["--wait", "--hold", "-Aalpha", "-Jalpha", "-WJ a", "--acc=a", "--no-kill"] {
        slurm(options).exits(0).shows(&format!("#SBATCH {options}\n"));
    }
}

#[test]
fn a_word_that_sbatch_would_misread_in_a_script_is_refused() {
    let slurm = |options| run(&format!("nqueens run slurm 13 --run q --shards 4 -- {options}"));
    for options in ["--comment '' --hold", "--hold ''", "--hold -- -J a", "-n1 : -n2", "-J HetJob1"]
    {
        slurm(options).is_refused("cannot stand in the script");
    }
    slurm("--comment= -J :a").exits(0).shows("#SBATCH --comment= -J \":a\"\n");
    // No directive of ours follows, which sbatch would take for the missing value.
    slurm("--comment").exits(0).shows("#SBATCH --comment\n\n");
}
