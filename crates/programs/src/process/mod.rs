//! Runs a command that may crash, hang or flood its output.

mod sandbox;
mod stderr;
mod suspension;
mod tree;

use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use nqueens_conformance::Stopwatch;
use nqueens_core::Cancel;
use nqueens_judge::{Ending, NotTriedReason};

use crate::source::Folder;
pub use sandbox::{Sandbox, SandboxError};
use stderr::Stderr;
pub(crate) use stderr::{first_error, last_lines};
#[cfg(unix)]
pub use suspension::while_suspended;
use tree::ProcessTree;
pub use tree::adopt_orphans;

/// How long a program's helpers have to end after it does.
const GRACE: Duration = Duration::from_millis(250);
/// How long we may need to read what is left in a pipe, on a busy machine.
const DRAIN: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(10);
/// How often its memory is looked at.
const MEMORY_INTERVAL: Duration = Duration::from_millis(50);
/// What is kept of the end of a flood.
const END_OF_FLOOD: usize = 192 << 10;

pub(crate) struct Invocation<'a> {
    /// The program and its arguments.
    pub(crate) words: &'a [String],
    /// Where it runs, if not here.
    pub(crate) folder: Option<&'a Folder>,
    /// An environment variable to set.
    pub(crate) variable: Option<&'a str>,
    pub(crate) stdin: &'a str,
    /// Whether a read past its input waits, and does not meet the end of the file.
    pub(crate) keeps_stdin_open: bool,
    pub(crate) most_megabytes: Option<u64>,
    pub(crate) most_output: usize,
    pub(crate) limit: Duration,
    pub(crate) cancel: &'a Cancel,
}

/// What came of an invocation.
#[derive(Clone, Debug)]
pub(crate) struct Finished {
    pub(crate) ending: Ending,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    /// From its start to its exit.
    pub(crate) time: Duration,
}

impl From<Ending> for Finished {
    fn from(ending: Ending) -> Self {
        Self { ending, stdout: Vec::new(), stderr: String::new(), time: Duration::ZERO }
    }
}

/// Windows reports a crash as a status with its highest bit set.
fn ending_of(status: ExitStatus) -> Ending {
    const LEAST_CHOSEN_STATUS: i32 = -255;
    match status.code() {
        Some(code @ LEAST_CHOSEN_STATUS..) => Ending::Exited(code),
        _ => Ending::Failed(format!("it crashed ({status})")),
    }
}

impl Invocation<'_> {
    pub(crate) fn run(&self) -> Finished {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let prepared = self.folder.map_or(Ok(()), |folder| folder.enter(&mut command));
        command.envs(self.variable.map(|name| (name, "1")));
        let start = Stopwatch::start();
        let mut tree = match prepared.and_then(|()| ProcessTree::spawn(command)) {
            Ok(tree) => tree,
            Err(error) => {
                return Ending::Prevented(format!("it cannot be started: {error}").into()).into();
            }
        };
        let pipe = tree.leader.stdin().take();
        let input = self.stdin.to_owned();
        let keeps_open = self.keeps_stdin_open;
        // A pipe that is kept stays open while it waits in the channel.
        let _stdin = in_background(move || {
            let mut pipe = pipe?;
            pipe.write_all(input.as_bytes()).ok()?;
            keeps_open.then_some(pipe)
        });
        let pipe = tree.leader.stdout().take();
        let most_read = self.most_output as u64 + 1;
        let stdout = in_background(move || {
            let mut bytes = Vec::new();
            drop(pipe.map(|pipe| pipe.take(most_read).read_to_end(&mut bytes)));
            bytes
        });
        let pipe = tree.leader.stderr().take();
        let stderr = Arc::new(Mutex::default());
        let collected = Arc::clone(&stderr);
        let stderr_closed =
            in_background(move || pipe.map(|pipe| Stderr::collect(pipe, &collected)));

        let run = self.supervise(&mut tree, &stdout, start).unwrap_or_else(|early| early);
        drop(tree);
        let _ = stderr_closed.recv_timeout(GRACE);
        let stderr = stderr.lock().unwrap_or_else(PoisonError::into_inner).text();
        Finished { stderr, ..run }
    }

    fn supervise(
        &self,
        tree: &mut ProcessTree,
        stdout: &Receiver<Vec<u8>>,
        start: Stopwatch,
    ) -> Result<Finished, Finished> {
        let unless_flood = |bytes: Vec<u8>| match bytes.len() > self.most_output {
            true => Err(Finished {
                stdout: bytes[bytes.len().saturating_sub(END_OF_FLOOD)..].to_vec(),
                ..Ending::Flooded(self.most_output).into()
            }),
            false => Ok(bytes),
        };
        let mut output = None;
        let mut weighed = start;
        let status = loop {
            if output.is_none() {
                output = stdout.recv_timeout(TICK).ok().map(unless_flood).transpose()?;
            } else {
                // It closed its output and is about to end. A longer wait would spoil its time.
                thread::sleep((start.elapsed() / 1000).min(TICK));
            }
            match tree.try_wait() {
                Ok(Some(status)) => break status,
                Ok(None) if self.cancel.is_cancelled() || start.elapsed() >= self.limit => {
                    return Err(Ending::OutOfTime.into());
                }
                Ok(None) => {}
                Err(error) => {
                    return Err(Ending::Prevented(format!("it was lost: {error}").into()).into());
                }
            }
            if let Some(most) = self.most_megabytes.filter(|_| weighed.elapsed() >= MEMORY_INTERVAL)
            {
                weighed = Stopwatch::start();
                if tree.memory() >> 20 >= most {
                    let cause = format!("it was stopped at the memory limit of {most} MB");
                    return Err(Ending::Prevented(NotTriedReason::with_hint(
                        cause,
                        "--memory sets that limit",
                    ))
                    .into());
                }
            }
        };
        let time = start.elapsed();
        while tree.has_survivors() {
            if start.elapsed() > time + GRACE {
                return Err(
                    Ending::Failed("it left children behind, which were stopped".into()).into()
                );
            }
            thread::sleep(TICK);
        }
        let stdout = match output {
            Some(bytes) => bytes,
            None => unless_flood(stdout.recv_timeout(DRAIN).map_err(|_| {
                Ending::Failed("it left children behind, which keep its output open".into())
            })?)?,
        };
        Ok(Finished { stdout, time, ..ending_of(status).into() })
    }
}

fn in_background<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || drop(sender.send(job())));
    receiver
}
