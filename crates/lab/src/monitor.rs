//! The caller's hold on a call that is under way.

use std::fmt;
use std::sync::Arc;

use nqueens_core::{Cancel, Context, Progress};

use crate::error::{Error, Result};

/// More threads than this gain nothing, and cost memory and the time that it takes to stop them.
const MOST_THREADS_PER_CORE: usize = 4;

type Listener = dyn Fn(Note) + Send + Sync;

/// Stops a call from another thread, and hears how it is getting on. Clones share all that.
#[derive(Clone, Default)]
pub struct Monitor {
    cancel: Cancel,
    progress: Progress,
    listener: Option<Arc<Listener>>,
}

/// Something to tell a person before the work begins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Whether the work may take very long, or its result mislead.
    pub is_warning: bool,
    /// What to say, with no full stop.
    pub text: String,
    /// The name of a solver that would be faster.
    pub faster: Option<String>,
}

impl Monitor {
    /// Hands each note to `listener`.
    #[must_use]
    pub fn with_listener(self, listener: impl Fn(Note) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// The flag that ends the call with [`Error::Stopped`].
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// The share of the call that is done.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The threads that a call gets here: one for each core, or as many of those asked for as this
    /// machine can use. The listener hears if that is fewer.
    pub fn threads(&self, asked: Option<usize>) -> usize {
        if cfg!(target_family = "wasm") {
            return 1;
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let most = MOST_THREADS_PER_CORE * cores;
        if asked > Some(most) {
            self.note(format!(
                "using at most {most} threads, which is {MOST_THREADS_PER_CORE} for each core"
            ));
        }
        asked.unwrap_or(cores).clamp(1, most)
    }

    /// For calling a [`Solver`](crate::Solver) yourself, under this monitor.
    pub fn context<'a>(&self) -> Context<'a> {
        Context::default().with_cancel(self.cancel.clone()).with_progress(self.progress.clone())
    }

    #[cfg_attr(not(feature = "system"), expect(dead_code))]
    pub(crate) fn check(&self) -> Result<()> {
        if self.cancel.is_cancelled() { Err(Error::Stopped) } else { Ok(()) }
    }

    pub(crate) fn note(&self, text: String) {
        self.tell(Note { is_warning: false, text, faster: None });
    }

    pub(crate) fn warn(&self, text: String, faster: Option<String>) {
        self.tell(Note { is_warning: true, text, faster });
    }

    fn tell(&self, note: Note) {
        if let Some(listener) = &self.listener {
            listener(note);
        }
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Monitor");
        fields.field("cancel", &self.cancel).field("progress", &self.progress.get());
        fields.finish_non_exhaustive()
    }
}
