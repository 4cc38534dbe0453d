use std::fmt;

use crate::{Board, Effort, Family, Settings, SolverOption, Square, Unsupported, Work};

/// What a solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Task {
    /// The number of solutions.
    Count,
    /// Every solution.
    All,
    /// Any one solution.
    One,
}

impl Task {
    /// Every task.
    pub const EVERY: &[Self] = &[Self::Count, Self::All, Self::One];

    /// The name of the task, and of its command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::All => "all",
            Self::One => "one",
        }
    }

    /// The task of that name.
    pub fn named(name: &str) -> Option<Self> {
        Self::EVERY.iter().copied().find(|task| task.name() == name)
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The order in which a solver visits solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Ascending by the first row's column, then the second's, and so on.
    Lexicographic,
    /// Whatever order the search finds them in.
    Unspecified,
}

/// What a solver is and what it can do. Start from [`Info::new`], which promises nothing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Info {
    /// The name on the command line and in tables, with any options that were set.
    pub name: String,
    /// The idea, in a few words.
    pub idea: String,
    /// Whose algorithm it is.
    pub source: String,
    /// The group that it is listed in.
    pub family: Option<Family>,
    /// How it works, in Markdown, for a student; empty if it has no lesson.
    pub lesson: &'static str,
    /// The order of [`all`](crate::Solver::all).
    pub order: Order,
    /// The largest size that it takes.
    pub largest: usize,
    /// What its candidates are, in the plural; `None` if it reports no work.
    pub work_unit: Option<String>,
    /// Whether it searches a tree, whose nodes are the queens that it places.
    pub counts_nodes: bool,
    /// Whether it reports its [checks](crate::Observer::checks).
    pub counts_checks: bool,
    /// Whether its steps can be replayed on a board.
    pub traceable: bool,
    /// Whether it takes fixed queens and blocked squares.
    pub constrained_boards: bool,
    /// Whether it counts placements of any number of queens, not only n.
    pub any_queens: bool,
    /// Whether its answer depends on the seed.
    pub random: bool,
    /// Whether it can [repair](crate::Solver::repair) a placement that it is given.
    pub takes_start: bool,
    /// Whether it can use more than one thread.
    pub parallel: bool,
    /// Whether it runs code in another language, whose memory Rust's allocator does not see.
    pub foreign_code: bool,
    /// The options that it takes.
    pub options: Vec<SolverOption>,
    limit_reason: String,
    tasks: Vec<(Task, usize)>,
}

impl Info {
    /// A solver of this name that does no task yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            idea: String::new(),
            source: String::new(),
            family: None,
            lesson: "",
            order: Order::Unspecified,
            largest: Board::MAX_SIZE,
            work_unit: None,
            counts_nodes: false,
            counts_checks: false,
            traceable: false,
            constrained_boards: false,
            any_queens: false,
            random: false,
            takes_start: false,
            parallel: false,
            foreign_code: false,
            options: Vec::new(),
            limit_reason: String::new(),
            tasks: Vec::new(),
        }
    }

    /// Gives the idea and its source.
    #[must_use]
    pub fn about(self, idea: impl Into<String>, source: impl Into<String>) -> Self {
        Self { idea: idea.into(), source: source.into(), ..self }
    }

    /// Joins a family.
    #[must_use]
    pub fn in_family(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }

    /// Gives the lesson.
    #[must_use]
    pub fn taught_by(self, lesson: &'static str) -> Self {
        Self { lesson, ..self }
    }

    /// Takes on a task. `practical` is the largest plain board on which it takes no more than a
    /// minute or so; beyond that, users are warned.
    #[must_use]
    pub fn does(mut self, task: Task, practical: usize) -> Self {
        self.tasks.push((task, practical));
        self
    }

    /// Refuses larger boards, for this reason.
    #[must_use]
    pub fn up_to(self, largest: usize, reason: impl Into<String>) -> Self {
        Self { largest, limit_reason: reason.into(), ..self }
    }

    /// Promises [`Order::Lexicographic`].
    #[must_use]
    pub fn lexicographic(self) -> Self {
        Self { order: Order::Lexicographic, ..self }
    }

    /// Reports its work to an observer, in this unit.
    #[must_use]
    pub fn works_in(self, unit: impl Into<String>) -> Self {
        Self { work_unit: Some(unit.into()), ..self }
    }

    /// Searches a tree. Its nodes are the queens that it places, or its work if it shows no queens.
    #[must_use]
    pub fn counts_nodes(self) -> Self {
        Self { counts_nodes: true, ..self }
    }

    /// Searches a tree, and reports its [checks](crate::Probe::checks) too.
    #[must_use]
    pub fn counts_checks(self) -> Self {
        Self { counts_checks: true, ..self.counts_nodes() }
    }

    /// Reports every queen that it places and lifts.
    #[must_use]
    pub fn traceable(self) -> Self {
        Self { traceable: true, ..self }
    }

    /// Takes fixed queens and blocked squares.
    #[must_use]
    pub fn constrained_boards(self) -> Self {
        Self { constrained_boards: true, ..self }
    }

    /// Counts placements of any number of queens.
    #[must_use]
    pub fn any_queens(self) -> Self {
        Self { any_queens: true, ..self }
    }

    /// Uses the seed.
    #[must_use]
    pub fn random(self) -> Self {
        Self { random: true, ..self }
    }

    /// Implements [`repair`](crate::Solver::repair).
    #[must_use]
    pub fn takes_start(self) -> Self {
        Self { takes_start: true, ..self }
    }

    /// Uses the threads that it is given.
    #[must_use]
    pub fn parallel(self) -> Self {
        Self { parallel: true, ..self }
    }

    /// Runs code in another language.
    #[must_use]
    pub fn foreign_code(self) -> Self {
        Self { foreign_code: true, ..self }
    }

    /// Takes these options, and adds those that `settings` sets to the name. The solver also
    /// implements [`with_settings`](crate::Solver::with_settings).
    #[must_use]
    pub fn with_options(
        mut self,
        options: impl IntoIterator<Item = SolverOption>,
        settings: &Settings,
    ) -> Self {
        self.name += settings.typed();
        self.options.extend(options);
        self
    }

    /// The name without the options: `annealing` for `annealing:steps=1000`.
    pub fn algorithm(&self) -> &str {
        match self.name.split_once(':') {
            Some((algorithm, _)) if !self.options.is_empty() => algorithm,
            _ => &self.name,
        }
    }

    /// The size given to [`does`](Self::does); `None` if the solver does not do the task.
    pub fn practical(&self, task: Task) -> Option<usize> {
        self.tasks.iter().find(|(done, _)| *done == task).map(|&(_, size)| size)
    }

    /// What an observer's totals say of this solver's work, nodes and checks.
    pub fn effort(&self, work: Work) -> Effort {
        let nodes = if self.traceable { work.placed } else { work.tried };
        Effort {
            work: self.work_unit.is_some().then_some(work.tried),
            nodes: self.counts_nodes.then_some(nodes),
            checks: self.counts_checks.then_some(work.checks),
        }
    }

    /// Whether the solver does the task.
    pub fn can(&self, task: Task) -> bool {
        self.practical(task).is_some()
    }

    /// Whether the solver takes this job, and if not, why.
    pub fn admits(&self, task: Task, board: &Board) -> Result<(), Unsupported> {
        if !self.can(task) {
            Err(Unsupported::Task(task))
        } else if board.size() > self.largest {
            Err(self.too_large())
        } else if board.is_constrained() && !self.constrained_boards {
            Err(Unsupported::Constraints)
        } else if board.queens() != board.size() && !(self.any_queens && task == Task::Count) {
            Err(Unsupported::Queens)
        } else {
            Ok(())
        }
    }

    /// Like [`admits`](Self::admits), for [repairing](crate::Solver::repair) this placement.
    pub fn admits_start(&self, start: &[u32]) -> Result<(), Unsupported> {
        let size = start.len();
        if !self.takes_start {
            Err(Unsupported::Start)
        } else if size > self.largest {
            Err(self.too_large())
        } else if let Some(row) = start.iter().position(|&column| column as usize >= size) {
            let queen = Square::new(row, start[row] as usize);
            Err(Unsupported::Other(format!("start with a queen at {queen}, off the board")))
        } else {
            Ok(())
        }
    }

    fn too_large(&self) -> Unsupported {
        Unsupported::Size { largest: self.largest, reason: self.limit_reason.clone() }
    }

    /// Like [`admits`](Self::admits), for the task up to rotation and reflection.
    pub fn admits_unique(&self, task: Task, board: &Board) -> Result<(), Unsupported> {
        self.admits(task, board)?;
        if board.queens() != board.size() {
            Err(Unsupported::Other(
                "tell symmetric placements apart unless there are n queens".into(),
            ))
        } else if !board.is_symmetric() {
            Err(Unsupported::Asymmetric)
        } else {
            Ok(())
        }
    }
}
