use std::fmt;

use serde::{Deserialize, Serialize};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// Where a benchmark ran.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Machine {
    /// The processor.
    pub cpu: String,
    /// The threads that each solver could use.
    pub threads: usize,
    /// The compiler.
    pub compiler: String,
    /// The commit that was built.
    pub commit: String,
}

impl Machine {
    /// This machine, as far as a library can tell. The caller knows the compiler and the commit.
    pub fn here() -> Self {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let brand = system.cpus().first().map(|cpu| cpu.brand().trim());
        Self {
            cpu: brand.filter(|brand| !brand.is_empty()).unwrap_or(std::env::consts::ARCH).into(),
            threads: 1,
            compiler: "unknown".into(),
            commit: "unknown".into(),
        }
    }

    /// The processor and the build, whatever the threads.
    pub(crate) fn origin(&self) -> [&str; 3] {
        [&self.cpu, &self.compiler, &self.commit]
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cpu, threads, compiler, commit } = self;
        write!(f, "CPU: {cpu}; threads: {threads}; compiler: {compiler}; commit: {commit}")
    }
}
