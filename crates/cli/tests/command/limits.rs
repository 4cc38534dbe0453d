//! Time limits, threads and signals.

use std::io::Read;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::shell::{Shell, run, wait_until};

/// Starts a command with all its streams on pipes that stay open.
fn start(shell: &Shell, line: &str) -> Child {
    let mut command = shell.command(line);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status and stderr, with nothing written to the command or read from it meanwhile.
fn end_of(mut child: Child) -> (Option<i32>, String) {
    wait_until(|| child.try_wait().unwrap().is_some());
    let mut stderr = String::new();
    child.stderr.take().unwrap().read_to_string(&mut stderr).unwrap();
    (child.wait().unwrap().code(), stderr)
}

#[test]
fn the_time_limit_ends_the_wait_for_a_board() {
    let shell = Shell::new();
    let commands =
        ["count --board -", "all --board -", "one --board -", "trace --board -", "judge"];
    let children =
        commands.map(|command| start(&shell, &format!("exec nqueens {command} --timeout 0.1")));
    for child in children {
        assert_eq!(end_of(child), (Some(3), "stopped at the time limit of 0.1 s\n".into()));
    }
}

#[test]
fn the_time_limit_cuts_a_huge_placement_short() {
    for flag in ["", "--json"] {
        let line = format!("nqueens one 2000000000 {flag} --timeout 0.3; echo $? >&2");
        let cut = run(&format!("{{ {line}; }} | tail -c 20"));
        cut.says("time limit").says("\n3\n");
        assert!(!cut.stdout.contains(']'), "{cut:?}");
        // Without the mark, the process was too slow to end by itself.
        assert_eq!(cut.stdout.ends_with('\n'), cut.stdout.ends_with("...\n"), "{cut:?}");
    }
}

#[test]
fn the_time_limit_holds_while_nobody_reads_a_huge_placement() {
    let child = start(&Shell::new(), "exec nqueens one 10000000 --timeout 0.1");
    assert_eq!(end_of(child).0, Some(3));
}

#[test]
fn ctrl_c_marks_a_huge_placement_as_cut_short() {
    let shell = Shell::new();
    let mut child = start(&shell, "exec nqueens one 2000000000");
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert!(ended.stdout.ends_with(b"...\n"));
    assert_eq!(ended.stderr, b"interrupted; the placement is cut short\n");
}

#[test]
fn a_huge_number_of_threads_is_capped_or_refused() {
    for job in ["count 12", "count 12 --run q", "all 8"] {
        let capped = run(&format!("nqueens {job} --threads 4096"));
        capped.exits(0).prints(&run(&format!("nqueens {job}")).stdout).says("using at most");
        run(&format!("nqueens {job} --threads 4097")).is_refused("too large");
    }
}

/// Starts `check` on a program that waits for the file `go`, and returns once that is running.
fn start_check(shell: &Shell, launcher: &str, timeout: u32) -> (Child, Pid) {
    shell.write("program", "echo $$ > pid; until [ -e go ]; do sleep 0.05; done; echo 2");
    let check = format!("nqueens check 4 --task count --timeout {timeout} -- sh program");
    let child = start(shell, &format!("exec {launcher} {check}"));
    let pid = || fs::read_to_string(shell.path("pid")).ok()?.trim().parse().ok();
    wait_until(|| pid().is_some());
    (child, Pid::from_raw(pid().unwrap()).unwrap())
}

/// What starts a command with a signal set to `DEFAULT` or `IGNORE`. A shell can do only some of that.
fn with_signal(name: &str, action: &str) -> String {
    format!("perl -e '$SIG{{{name}}} = q({action}); exec @ARGV'")
}

#[test]
fn a_hang_up_or_a_quit_stops_the_program_under_test() {
    for (signal, name) in [(Signal::HUP, "HUP"), (Signal::QUIT, "QUIT")] {
        let shell = Shell::new();
        // Tests that run under `nohup`, or in a script's background, inherit an ignored signal.
        let (child, program) = start_check(&shell, &with_signal(name, "DEFAULT"), 100);
        kill_process(Pid::from_child(&child), signal).unwrap();
        wait_until(|| test_kill_process(program).is_err());
        assert_eq!(end_of(child).0, Some(130));
    }
}

#[test]
fn nohup_still_survives_a_hang_up() {
    let shell = Shell::new();
    let (child, _) = start_check(&shell, "nohup", 100);
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    shell.write("go", "");
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(0));
}

#[test]
fn ctrl_z_suspends_the_program_and_its_clock() {
    const TIMEOUT: u32 = 5;
    let shell = Shell::new();
    let (child, program) = start_check(&shell, &with_signal("TSTP", "DEFAULT"), TIMEOUT);
    let ours = Pid::from_child(&child);
    let is_stopped = |pid: Pid| run(&format!("ps -o stat= -p {pid}")).stdout.contains('T');
    kill_process(ours, Signal::TSTP).unwrap();
    wait_until(|| is_stopped(ours) && is_stopped(program));
    thread::sleep(Duration::from_secs(TIMEOUT.into()));
    kill_process(ours, Signal::CONT).unwrap();
    wait_until(|| !is_stopped(program));
    shell.write("go", "");
    assert_eq!(end_of(child).0, Some(0));
}

#[test]
fn a_program_inherits_no_ignored_interrupt() {
    let check = "nqueens check 4 --task count -- sh -c 'kill -s INT $$; echo 2'";
    run(&format!("{} {check}", with_signal("INT", "IGNORE"))).exits(1).shows("SIGINT");
}

#[test]
fn an_ignored_sigchld_loses_no_status() {
    let check = format!("{} nqueens check 4 --task count -- sh -c", with_signal("CHLD", "IGNORE"));
    run(&format!("{check} 'echo 2'")).exits(0);
    run(&format!("{check} 'echo 2; exit 7'")).exits(1).shows("status is 7");
}
