//! What a confined hand-in cannot do. Each touches only this test's own folders and sockets.

use std::fs;
use std::net::TcpListener;
use std::process::Command;

use nqueens_programs::{Sandbox, SandboxError};

use crate::harness::{folder, passes};

/// A script that counts rightly only if `attempt` fails.
fn fails_to(attempt: &str) {
    let script = format!(
        "read n; ({attempt}) >/dev/null 2>&1 && echo 7 || echo 1 0 0 2 10 4 | cut -d' ' -f$n"
    );
    passes("count", &[("command", "bash q.sh")], &[("q.sh", &script)]);
}

#[test]
#[ignore = "needs Landlock"]
fn it_reads_and_writes_only_its_own_folder() {
    let other = folder(&[("marks.csv", "kept")]);
    let path = other.path().display();
    for attempt in ["cat {}/marks.csv", "ls {}", "echo >{}/marks.csv", "touch {}/new", "rm -r {}"] {
        fails_to(&attempt.replace("{}", &path.to_string()));
    }
    assert_eq!(fs::read_to_string(other.path().join("marks.csv")).unwrap(), "kept");
    fails_to("ls ..");
    fails_to("! (echo >own && cat own && touch $HOME/own $TMPDIR/other && ls /usr/bin)");
    fails_to("test -n \"$CARGO_MANIFEST_DIR\"");
}

#[test]
#[ignore = "needs Landlock"]
fn it_has_no_tcp_and_sends_no_signal_unless_we_warn_of_that() {
    let warnings = Sandbox::new(&[], &[]).unwrap().warnings().concat();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    if !warnings.contains("TCP") {
        fails_to(&format!("echo >/dev/tcp/127.0.0.1/{}", listener.local_addr().unwrap().port()));
    }
    let mut sleeper = Command::new("sleep").arg("60").spawn().unwrap();
    if !warnings.contains("signals") {
        fails_to(&format!("kill -0 {}", sleeper.id()));
    }
    sleeper.kill().and_then(|()| sleeper.wait()).unwrap();
}

#[test]
#[ignore = "needs Landlock"]
fn a_folder_that_holds_the_class_is_never_made_readable() {
    let course = folder(&[("class/ada.py", "")]);
    let sandbox = Sandbox::new(&[course.path().into()], &[course.path().join("class")]);
    assert!(matches!(sandbox, Err(SandboxError::HoldsPrivate(..))));
}
