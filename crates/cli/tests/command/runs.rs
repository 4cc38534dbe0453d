//! Run directories, under signals and failing disks. The `runs` crate tests the records themselves.

use std::fs;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use nqueens_conformance::published;
use rustix::process::{Pid, Signal, kill_process};

use crate::shell::{Shell, wait_until};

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

#[test]
fn records_that_disagree_are_named_and_repaired() {
    let shell = Shell::new();
    shell.run("nqueens count 12 --run q").exits(0);
    let lie = "0 0 999 1 0 0.1.0/faulty/portable";
    let checksum = crc32fast::hash(format!("12 checkerboard-1 1 {lie}").as_bytes());
    shell.write("q/work-faulty.log", format!("{lie} {checksum:08x}\n"));
    shell.run("nqueens run merge q").exits(1).prints("").says("unit 0");
    shell.run("nqueens run audit q").exits(1).shows("faulty");
    shell.run("nqueens run audit q --repair").exits(0);
    shell.run("nqueens run merge q").exits(0).prints(&total(12));
}

/// Runs the script's tasks by hand, with stand-ins for Slurm. `.ci/slurm` uses the real one.
#[test]
fn the_slurm_script_covers_every_shard_and_keeps_paths_as_text() {
    let (shell, folder) = (Shell::new(), r#"'a $(b) "c"'"#);
    let slurm = format!("nqueens run slurm 13 --run {folder} --shards");
    shell.run(&format!("{slurm} 5000")).shows("#SBATCH --array=0-999\n");
    let script = shell.run(&format!("{slurm} 7 --max-tasks 3 -- --time=5")).stdout;
    assert!(script.contains("#SBATCH --time=5\n"));
    shell.write("job", format!("squeue() {{ :; }}; sbatch() {{ cat > merge; }}\n{script}"));
    for task in 0..3 {
        shell.run(&format!("SLURM_ARRAY_JOB_ID=1 SLURM_ARRAY_TASK_ID={task} bash job")).exits(0);
    }
    shell.run(&format!("sh merge nqueens {folder}")).prints(&total(13));
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 3);
}
