//! A program and the processes that it starts.
//!
//! They share a process group on Unix, and a job object on Windows. A child can leave its group, so
//! on Linux they are also known by a mark in their environment. One that leaves the group and drops
//! the mark is out of reach.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::suspension;

const MARK: &str = "NQUEENS_JOB";

/// To drop it stops them all.
pub(crate) struct Family {
    pub(crate) leader: Box<dyn ChildWrapper>,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    job: String,
}

impl Family {
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let job = format!("{}-{}", std::process::id(), JOBS.fetch_add(1, Relaxed));
        command.env(MARK, &job);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut groups = suspension::groups();
        let leader = command.spawn()?;
        groups.insert(leader.id());
        Ok(Self { leader, job })
    }

    /// The status of the leader alone, if it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }

    /// The bytes of memory that its members hold.
    pub(crate) fn memory(&self) -> u64 {
        let ids: Vec<_> = self.ids().into_iter().map(sysinfo::Pid::from_u32).collect();
        let mut system = System::new();
        let only_memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, only_memory);
        system.processes().values().map(sysinfo::Process::memory).sum()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        suspension::groups().remove(&self.leader.id());
        drop(self.leader.start_kill());
        // The leader too may have left the group.
        drop(self.leader.inner_mut().start_kill());
        self.kill_strays();
        drop(self.leader.inner_mut().wait());
    }
}

#[cfg(not(target_os = "linux"))]
impl Family {
    pub(crate) fn has_survivors(&self) -> bool {
        false
    }

    fn ids(&self) -> Vec<u32> {
        vec![self.leader.id()]
    }

    fn kill_strays(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;

    use procfs::process::{Process, all_processes};
    use procfs::{Current, LoadAverage};
    use rustix::process::{Pid, Signal, kill_process};

    /// A member may start another while it is being killed.
    const ROUNDS_OF_KILLING: usize = 20;

    impl super::Family {
        /// Whether any member still runs.
        pub(crate) fn has_survivors(&self) -> bool {
            !self.members().is_empty()
        }

        pub(super) fn ids(&self) -> Vec<u32> {
            self.members().into_iter().map(|member| member.as_raw_pid().cast_unsigned()).collect()
        }

        pub(super) fn kill_strays(&self) {
            for _ in 0..ROUNDS_OF_KILLING {
                let members = self.members();
                if members.is_empty() {
                    return;
                }
                for member in members {
                    let _ = kill_process(member, Signal::KILL);
                }
            }
        }

        /// The living processes that have the group or the mark.
        fn members(&self) -> Vec<Pid> {
            let leader = self.leader.id().cast_signed();
            // Ids rise until they wrap, and no member is older than the leader. That spares most reads.
            let has_wrapped =
                !LoadAverage::current().is_ok_and(|load| load.latest_pid >= self.leader.id());
            let has_mark = |process: &Process| {
                let environment = process.environ().unwrap_or_default();
                environment.get(OsStr::new(super::MARK)).is_some_and(|job| *job == *self.job)
            };
            let is_member = |process: &Process| {
                let stat = process.stat();
                stat.is_ok_and(|stat| {
                    stat.state != 'Z' && (stat.pgrp == leader || has_mark(process))
                })
            };
            let processes = all_processes().into_iter().flatten().flatten();
            processes
                .filter(|process| (has_wrapped || process.pid >= leader) && is_member(process))
                .filter_map(|process| Pid::from_raw(process.pid))
                .collect()
        }
    }
}
