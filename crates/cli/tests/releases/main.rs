//! Replays calls that were recorded from each release, one to a line in `COMMIT.jsonl`. Those files
//! never change. To record a new release, build it, copy the newest file, add calls for what is new,
//! and run this test with `NQUEENS_RECORD` set to the new file's name.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
struct Call {
    arguments: Vec<String>,
    #[serde(default)]
    stdin: String,
    #[serde(default)]
    status: i32,
    #[serde(default)]
    stdout: String,
}

impl Call {
    /// The same call, with what today's command makes of it.
    fn repeated(&self) -> Self {
        let ours = env!("CARGO_BIN_EXE_nqueens");
        let emulator = option_env!("NQUEENS_EMULATOR");
        let mut command = Command::new(emulator.unwrap_or(ours));
        command.args(emulator.map(|_| ours));
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        // A call that is refused reads nothing.
        drop(child.stdin.take().unwrap().write_all(self.stdin.as_bytes()));
        let output = child.wait_with_output().unwrap();
        Self {
            arguments: self.arguments.clone(),
            stdin: self.stdin.clone(),
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
        }
    }

    fn has(&self, argument: &str) -> bool {
        self.arguments.iter().any(|given| given == argument)
    }

    /// Whether a script that was written against this call still works with `today`.
    fn is_kept_by(&self, today: &Self) -> bool {
        let keeps_line = |(then, now): (&str, &str)| match serde_json::from_str(then) {
            Ok(then @ Value::Object(_)) => {
                serde_json::from_str(now).is_ok_and(|now| self.keeps_value(&then, &now))
            }
            _ if self.has("csv") => now == then || now.starts_with(&format!("{then},")),
            _ => now == then,
        };
        today.status == self.status
            && today.stdout.lines().count() == self.stdout.lines().count()
            && self.stdout.lines().zip(today.stdout.lines()).all(keeps_line)
    }

    /// An object may gain fields, and a default may pass to another solver.
    fn keeps_value(&self, then: &Value, now: &Value) -> bool {
        match (then, now) {
            (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, then)| {
                let is_free = key == "solver" && !self.has("-s");
                now.get(key).is_some_and(|now| is_free || self.keeps_value(then, now))
            }),
            (Value::Array(then), Value::Array(now)) => {
                then.len() == now.len()
                    && then.iter().zip(now).all(|(then, now)| self.keeps_value(then, now))
            }
            _ => then == now,
        }
    }
}

#[test]
fn every_recorded_call_gives_what_it_gave() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases");
    let paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let to_record = std::env::var_os("NQUEENS_RECORD").map(|name| folder.join(name));
    let mut replayed = 0;
    let mut broken = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")) {
        let text = fs::read_to_string(&path).unwrap();
        let calls = text.lines().map(|line| serde_json::from_str::<Call>(line).unwrap());
        if to_record.as_ref() == Some(&path) {
            let lines = calls.map(|call| serde_json::to_string(&call.repeated()).unwrap() + "\n");
            fs::write(&path, lines.collect::<String>()).unwrap();
            continue;
        }
        for call in calls.filter(|call| cfg!(feature = "sat") || !call.has("sat")) {
            let today = call.repeated();
            if !call.is_kept_by(&today) {
                let [then, now] = [call, today].map(|call| serde_json::to_string(&call).unwrap());
                broken.push(format!("{}\n  then {then}\n  now  {now}", path.display()));
            }
            replayed += 1;
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    assert!(replayed > 100, "only {replayed} calls were found");
}

#[test]
fn only_added_fields_and_columns_are_no_break() {
    let call = |last: &str, status, stdout: &str| Call {
        arguments: vec!["-s".into(), last.into()],
        stdin: String::new(),
        status,
        stdout: stdout.into(),
    };
    let json = call("--json", 0, r#"{"n":4,"solver":"dlx"}"#);
    assert!(json.is_kept_by(&call("", 0, r#"{"n":4,"new":1,"solver":"dlx"}"#)));
    assert!(!json.is_kept_by(&call("", 0, r#"{"n":4,"solver":"sat"}"#)));
    assert!(!json.is_kept_by(&call("", 0, r#"{"solver":"dlx"}"#)));
    assert!(!json.is_kept_by(&call("", 1, &json.stdout)));
    assert!(call("csv", 0, "a,b").is_kept_by(&call("", 0, "a,b,c")));
    assert!(!call("csv", 0, "a,b").is_kept_by(&call("", 0, "c,a,b")));
}
