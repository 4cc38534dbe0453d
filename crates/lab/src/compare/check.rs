use std::time::Duration;

use nqueens_compare::Sizes;

use super::entrants::Participants;
use super::{Checked, Entrants};
use crate::Monitor;
use crate::error::Result;

/// Holds solvers, functions and programs to the verifier and the published counts, as
/// `nqueens check` does.
#[derive(Clone)]
#[non_exhaustive]
pub struct Check {
    /// Who is checked.
    pub entrants: Entrants,
    /// By default each solver goes as far as it quickly can; with a function or a program, 1 to 10.
    pub sizes: Option<Sizes>,
    /// The limit for each entrant and size: 30 seconds.
    pub timeout: Duration,
    /// The threads of a solver, and the programs that run at once. By default, one for each core.
    pub threads: Option<usize>,
    /// For random boards and random solvers.
    pub seed: u64,
    /// It can stop the check.
    pub monitor: Monitor,
}

impl Default for Check {
    fn default() -> Self {
        Self::of(Entrants::default())
    }
}

impl Check {
    /// The check of a [`Function`](crate::Function), of [`solvers`](crate::solvers), or of any
    /// [`Entrants`].
    pub fn of(entrants: impl Into<Entrants>) -> Self {
        Self {
            entrants: entrants.into(),
            sizes: None,
            timeout: nqueens_compare::Check::default().trial.timeout,
            threads: None,
            seed: 0,
            monitor: Monitor::default(),
        }
    }

    /// Runs it. A wrong answer is no error, but a verdict.
    pub fn run(&self) -> Result<Checked> {
        let mut entrants = self.entrants.clone();
        let mut check = nqueens_compare::Check::default();
        check.sizes.clone_from(&self.sizes);
        check.tasks = entrants.tasks();
        check.excuse_random = entrants.solvers.is_none();
        check.trial.timeout = self.timeout;
        check.trial.threads = self.monitor.threads(self.threads);
        check.trial.seed = self.seed;
        check.trial.interrupt = self.monitor.cancel().clone();
        if !entrants.user_code().is_empty() {
            entrants.solvers.get_or_insert_default();
            check.sizes.get_or_insert_with(nqueens_compare::Check::program_sizes);
        }

        let progress = self.monitor.progress();
        let Participants { solvers, left_out } = entrants.participants(|_| Ok(()))?;
        let mut agreement = check.run(&solvers, &mut |share| progress.set(share));
        agreement.left_out = left_out;
        let programs = entrants.user_programs();
        agreement.join(check.run_programs(&programs, check.trial.threads, progress));
        // Functions share this process, so they take turns.
        agreement.join(check.run_programs(&entrants.user_functions(), 1, progress));
        self.monitor.check()?;
        Ok(Checked { agreement, programs: programs.len() })
    }
}
