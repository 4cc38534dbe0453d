//! A program and the processes that it starts.
//!
//! They share a process group on Unix, and a job object on Windows. A child can leave its group, so
//! on Linux they are also known by a mark in their environment, and as descendants of the leader.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::suspension;

const MARK: &str = "NQUEENS_JOB";

#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
static ADOPTS_ORPHANS: AtomicBool = AtomicBool::new(false);

/// From now on, a process that a program leaves behind becomes our child, whatever its group and
/// environment, and is stopped. This holds for the whole process, so it is for a command that starts
/// no other children. It does nothing except on Linux.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    ADOPTS_ORPHANS.store(linux::become_subreaper().is_ok(), Relaxed);
}

/// To drop it stops them all.
pub(crate) struct ProcessTree {
    pub(crate) leader: Box<dyn ChildWrapper>,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    job: String,
}

impl ProcessTree {
    pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let job = format!("{}-{}", std::process::id(), JOBS.fetch_add(1, Relaxed));
        command.env(MARK, &job);
        #[cfg(target_os = "linux")]
        linux::keep_orphans_below(&mut command);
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

impl Drop for ProcessTree {
    fn drop(&mut self) {
        drop(self.leader.start_kill());
        // The leader too may have left the group.
        drop(self.leader.inner_mut().start_kill());
        drop(self.leader.inner_mut().wait());
        self.kill_strays();
        suspension::groups().remove(&self.leader.id());
    }
}

#[cfg(not(target_os = "linux"))]
impl ProcessTree {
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
    use std::collections::HashSet;
    use std::ffi::OsStr;
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use procfs::process::{Process, Stat, all_processes};
    use procfs::{Current, LoadAverage};
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::{ADOPTS_ORPHANS, Relaxed, suspension};

    /// A member may start another while it is being killed.
    const ROUNDS_OF_KILLING: usize = 1000;

    pub(super) fn become_subreaper() -> io::Result<()> {
        Ok(set_child_subreaper(Some(getpid()))?)
    }

    /// While the leader lives, its orphans stay its descendants. So those that reach us belong to a
    /// program that has ended.
    #[expect(unsafe_code, reason = "a system call between fork and exec")]
    pub(super) fn keep_orphans_below(command: &mut Command) {
        if ADOPTS_ORPHANS.load(Relaxed) {
            // SAFETY: `getpid` and `prctl` allocate nothing and take no lock.
            unsafe { command.pre_exec(become_subreaper) };
        }
    }

    fn mark_of(process: &Process) -> Option<std::ffi::OsString> {
        process.environ().ok()?.remove(OsStr::new(super::MARK))
    }

    impl super::ProcessTree {
        /// Whether any member still runs.
        pub(crate) fn has_survivors(&self) -> bool {
            !self.ids().is_empty()
        }

        /// The living processes that have the group or the mark, and their descendants.
        pub(super) fn ids(&self) -> Vec<u32> {
            let leader = self.leader.id().cast_signed();
            let mut members = HashSet::new();
            for (process, stat) in self.younger_processes().filter(|(_, stat)| stat.state != 'Z') {
                let is_related =
                    stat.pid == leader || stat.pgrp == leader || members.contains(&stat.ppid);
                if is_related || mark_of(&process).is_some_and(|job| *job == *self.job) {
                    members.insert(stat.pid);
                }
            }
            members.into_iter().map(i32::cast_unsigned).collect()
        }

        /// The leader has ended, so what is left of its descendants are our own children.
        pub(super) fn kill_strays(&self) {
            for _ in 0..ROUNDS_OF_KILLING {
                let members = self.ids().into_iter().map(u32::cast_signed);
                let strays: Vec<_> =
                    members.chain(self.orphans()).filter_map(Pid::from_raw).collect();
                if strays.is_empty() {
                    return;
                }
                strays.iter().for_each(|&stray| _ = kill_process(stray, Signal::KILL));
                strays.iter().for_each(|&stray| _ = waitpid(Some(stray), WaitOptions::empty()));
            }
        }

        /// Our children that belong to no program which still runs.
        fn orphans(&self) -> Vec<i32> {
            // No leader can start while this is held.
            let leaders = suspension::groups();
            let is_of_another = |id: i32| {
                id.cast_unsigned() != self.leader.id() && leaders.contains(&id.cast_unsigned())
            };
            let (us, our_group) = (getpid().as_raw_pid(), rustix::process::getpgrp().as_raw_pid());
            let is_orphan = |stat: &Stat| {
                stat.ppid == us
                    && stat.pgrp != our_group
                    && !is_of_another(stat.pid)
                    && !is_of_another(stat.pgrp)
            };
            let processes = ADOPTS_ORPHANS
                .load(Relaxed)
                .then(|| self.younger_processes())
                .into_iter()
                .flatten();
            processes.filter(|(_, stat)| is_orphan(stat)).map(|(_, stat)| stat.pid).collect()
        }

        /// Ids rise until they wrap, and no member is older than the leader. That spares most reads.
        fn younger_processes(&self) -> impl Iterator<Item = (Process, Stat)> {
            let leader = self.leader.id();
            let has_wrapped = !LoadAverage::current().is_ok_and(|load| load.latest_pid >= leader);
            let processes = all_processes().into_iter().flatten().flatten();
            let younger = processes
                .filter(move |process| has_wrapped || process.pid.cast_unsigned() >= leader);
            younger.filter_map(|process| process.stat().ok().map(|stat| (process, stat)))
        }
    }
}
