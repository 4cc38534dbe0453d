use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use nqueens_core::{Board, Error, Observer, Solver, Square, Step, Task};
use nqueens_study::{Event, Obstacle, Profile, Replay, Tree};
use serde_json::{Value, json};

use crate::console;
use crate::exit::{Exit, Failure, Outcome};
use crate::options::{Puzzle, values, warn_if_slow};
use crate::player::Player;
use crate::watch::{Kind, Watch};

/// Each step is held against every queen that stands.
const LARGEST: usize = 1000;

const EXAMPLES: &str = "\
On a terminal the search is played: space pauses, → steps, + and - change the speed, q quits.
Into a pipe it prints one step to a line.

Examples:
  nqueens trace 6 -s row-wise
  nqueens trace 8 -s bitmask --profile
  nqueens trace 5 -s dlx --tree | dot -Tsvg > tree.svg";

/// Show a search, step by step
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Trace {
    #[command(flatten)]
    puzzle: Puzzle,
    /// The algorithm
    #[arg(short, long, value_name = "NAME", default_value = "row-wise", value_parser = values::SolverName)]
    solver: Arc<dyn Solver>,
    /// What it is asked for [default: all, or one if that is all it can do]
    #[arg(long, value_parser = values::task())]
    task: Option<Task>,
    /// The seed of a random solver
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,
    /// Stop after K steps
    #[arg(long, value_name = "K", conflicts_with_all = ["tree", "profile"], value_parser = values::whole)]
    limit: Option<u64>,
    /// Stop after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// Print the search tree for Graphviz
    #[arg(long, conflicts_with_all = ["json", "profile"])]
    tree: bool,
    /// Print the number of nodes at each depth
    #[arg(long)]
    profile: bool,
}

/// A solver's job, ready to be watched.
struct Search<'a> {
    trace: &'a Trace,
    task: Task,
    board: &'a Board,
    watch: Watch,
}

impl Trace {
    pub(crate) fn run(self) -> Outcome {
        let (board, info) = (&self.puzzle.board()?, self.solver.info());
        if !info.traceable {
            let reason = "does not work queen by queen, so it cannot be traced; `nqueens solvers` says which can";
            return Err(Failure::error(format!("{} {reason}", info.name)));
        }
        let task = self.task.unwrap_or(if info.can(Task::All) { Task::All } else { Task::One });
        info.admits(task, board).map_err(|reason| Failure::of_solver(&info.name, reason))?;
        super::one::check_seed(&info, self.seed)?;
        if board.size() > LARGEST {
            return Err(Failure::error(format!("a trace takes boards up to n = {LARGEST}")));
        }
        let kind = if self.profile { Kind::Quiet } else { Kind::Streaming };
        let search = Search { trace: &self, task, board, watch: Watch::start(kind, self.timeout)? };
        match console::terminal_size() {
            _ if self.tree => search.tree(),
            _ if self.profile => {
                warn_if_slow(&info, task, task, board);
                search.profile()
            }
            Some(terminal) if !self.json => search.play(terminal),
            _ => search.list(),
        }
    }
}

impl Search<'_> {
    /// Shows each step to `take`, until it has had enough or the search ends.
    fn observe(&self, mut take: impl FnMut(Step) -> ControlFlow<()>) -> Outcome<()> {
        let Trace { solver, seed, limit, .. } = self.trace;
        let (mut steps, mut has_enough) = (0, false);
        let mut observer = |step| {
            if !has_enough {
                has_enough = *limit == Some(steps) || take(step).is_break();
                steps += 1;
                has_enough.then(|| self.watch.cancel().cancel());
            }
        };
        let mut context =
            self.watch.context().with_seed(seed.unwrap_or(0)).with_observer(&mut observer);
        match nqueens_study::search(&**solver, self.task, self.board, &mut context) {
            Err(Error::Stopped) if has_enough => Ok(()),
            end => end.map_err(|error| self.watch.explain(&solver.info().name, error)),
        }
    }

    fn tree(self) -> Outcome {
        let mut tree = Tree::default();
        self.observe(|step| {
            tree.step(step);
            go_on_if(tree.check().is_ok())
        })?;
        console::print(tree.to_dot()?)
    }

    fn profile(self) -> Outcome {
        let mut profile = Profile::default();
        self.observe(|step| {
            profile.step(step);
            ControlFlow::Continue(())
        })?;
        drop(self.watch);
        let nodes = profile.nodes()?;
        let lines = nodes.iter().enumerate().map(|(depth, nodes)| match self.trace.json {
            true => format!("{}\n", json!({ "depth": depth, "nodes": nodes.to_string() })),
            false => format!("{depth}\t{nodes}\n"),
        });
        let (lines, total) = (lines.collect::<String>(), nodes.iter().sum::<u64>());
        console::print(if self.trace.json {
            lines
        } else {
            format!("depth\tnodes\n{lines}total\t{total}\n")
        })
    }

    fn list(self) -> Outcome {
        let (mut replay, mut out, mut written) =
            (Replay::new(self.board), console::buffered(), Ok(()));
        let end = self.observe(|step| {
            let event = replay.apply(step);
            written = match self.trace.json {
                true => writeln!(out, "{}", to_json(&event)),
                false => writeln!(out, "{} {event}", event.number),
            };
            go_on_if(written.is_ok())
        });
        written.and_then(|()| out.flush()).map_err(Failure::of_stdout)?;
        end.map(|()| Exit::Done)
    }

    fn play(self, terminal: (usize, usize)) -> Outcome {
        let mut player = Player::open(self.trace.solver.info(), self.board, terminal, &self.watch)?;
        let end = self.observe(|step| player.show(step));
        let exit = player.close()?;
        self.watch.check().or_else(|failure| {
            if failure.exit == Exit::Interrupted { Err(failure) } else { Ok(()) }
        })?;
        end.map(|()| exit)
    }
}

fn go_on_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

fn to_json(event: &Event) -> Value {
    let (attack, totals) = (event.attack(), event.totals);
    let pair = |square: Option<Square>| square.map(|square| [square.row, square.column]);
    json!({
        "step": event.number,
        "kind": event.kind(),
        "square": pair(event.square().or(attack.map(|attack| attack.second))),
        "attacker": pair(attack.map(|attack| attack.first)),
        "blocked": event.obstacle == Some(Obstacle::Blocked),
        "tried": totals.tried.to_string(),
        "placed": totals.placed.to_string(),
        "backtracks": totals.backtracks.to_string(),
        "solutions": totals.solutions.to_string(),
    })
}
