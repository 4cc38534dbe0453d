use std::time::{Duration, Instant};

use clap::Args;
use nqueens_core::{Board, Context};
use nqueens_lab::{Job, Monitor};

use super::values;
use crate::console;
use crate::exit::CommandResult;
use crate::watch::{Deadline, JobKind, Watch};

/// How much of the machine a search may have.
#[derive(Args)]
pub(crate) struct Limits {
    /// Stop after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(crate) timeout: Option<Duration>,
    /// Use up to K threads [default: all cores]
    #[arg(long, value_name = "K", value_parser = values::threads)]
    pub(crate) threads: Option<usize>,
    #[arg(skip = Instant::now())]
    start: Instant,
}

pub(crate) fn all_cores() -> usize {
    Monitor::default().threads(None)
}

/// As many of the threads asked for as this machine can use. Says so if that is fewer.
pub(crate) fn usable_threads(asked: usize) -> usize {
    Monitor::default().with_listener(console::tell).threads(Some(asked))
}

impl Limits {
    /// The threads asked for, whether or not this machine can use them.
    pub(crate) fn threads(&self) -> usize {
        self.threads.unwrap_or_else(all_cores)
    }

    /// The time limit, which counts from the start of the command.
    pub(crate) fn deadline(&self) -> Deadline {
        Deadline { start: self.start, limit: self.timeout }
    }

    pub(crate) fn watch(&self, kind: JobKind) -> CommandResult<Watch> {
        Watch::start(kind, self.deadline())
    }

    pub(crate) fn job(&self, board: Board, monitor: &Monitor) -> Job {
        Job::on(board).with_threads(self.threads).with_monitor(monitor)
    }

    pub(crate) fn context<'a>(&self, watch: &Watch) -> Context<'a> {
        watch.context().with_threads(usable_threads(self.threads()))
    }
}
