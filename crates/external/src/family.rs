//! A program and everything that it starts.
//!
//! On Unix they share a process group. A child can leave the group, so on Linux they are also known
//! by a mark in their environment. Elsewhere only the program itself can be stopped.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const MARK: &str = "NQUEENS_JOB";

#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) struct Family {
    leader: u32,
    mark: String,
}

impl Family {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let job = format!("{}-{}", std::process::id(), JOBS.fetch_add(1, Relaxed));
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.env(MARK, &job).spawn()?;
        let leader = child.id();
        Ok((child, Self { leader, mark: format!("{MARK}={job}") }))
    }
}

#[cfg(not(unix))]
impl Family {
    pub(crate) fn has_survivors(&self) -> bool {
        false
    }

    pub(crate) fn kill(&self) {}
}

#[cfg(unix)]
mod unix {
    use std::fs;

    use rustix::process::{Pid, Signal, kill_process, kill_process_group, test_kill_process_group};

    impl super::Family {
        /// Whether any member still runs. The leader must have been waited for.
        pub(crate) fn has_survivors(&self) -> bool {
            if cfg!(target_os = "linux") {
                return !self.members().is_empty();
            }
            Pid::from_raw(self.leader as i32)
                .is_some_and(|group| test_kill_process_group(group).is_ok())
        }

        pub(crate) fn kill(&self) {
            let _ = Pid::from_raw(self.leader as i32)
                .map(|group| kill_process_group(group, Signal::KILL));
            // A member may start another while it is being killed.
            for members in std::iter::repeat_with(|| self.members())
                .take(20)
                .take_while(|members| !members.is_empty())
            {
                for member in members {
                    let _ = kill_process(member, Signal::KILL);
                }
            }
        }

        /// The living processes that have the group or the mark.
        fn members(&self) -> Vec<Pid> {
            let leader = self.leader as i32;
            // Only a process that is younger than the leader can be one, which spares most reads.
            let newest = fs::read_to_string("/proc/loadavg")
                .ok()
                .and_then(|text| text.split_whitespace().last()?.parse().ok());
            let is_younger =
                |&id: &i32| newest.is_none_or(|newest: i32| newest < leader || id >= leader);
            let is_member = |&id: &i32| {
                let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
                let fields: Vec<_> = stat
                    .rsplit(')')
                    .next()
                    .unwrap_or_default()
                    .split_whitespace()
                    .take(3)
                    .collect();
                let has_mark = || {
                    let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
                    environment
                        .split(|&byte| byte == 0)
                        .any(|variable| variable == self.mark.as_bytes())
                };
                matches!(fields[..], [state, _, group] if state != "Z" && (group.parse() == Ok(leader) || has_mark()))
            };
            let ids = fs::read_dir("/proc")
                .into_iter()
                .flatten()
                .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
            ids.filter(is_younger).filter(is_member).filter_map(Pid::from_raw).collect()
        }
    }
}
