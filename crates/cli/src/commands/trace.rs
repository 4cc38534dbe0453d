use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};
use nqueens_core::{Board, Context, Error, Observer, Solver, Step, Task, Unsupported};
use nqueens_formats::{Dialect, read_placements};
use nqueens_study::{Profile, TraceError, Tree};

use crate::exit::{Exit, Failure, Outcome};
use crate::options::{Puzzle, values, warn_if_slow};
use crate::player::Player;
use crate::watch::{Deadline, Kind, Watch};
use crate::{console, files};

const EXAMPLES: &str = "\
On a terminal the search is played: space pauses, → steps, + and - change the speed, q quits.
Into a pipe it prints one step to a line. A line that gives a reason, such as `choose` or `swap`,
repeats the number of the step before it.

Examples:
  nqueens trace 6 -s row-wise
  nqueens trace 8 -s bitmask --profile
  nqueens trace 8 -s local-search | grep pairs
  nqueens trace 5 -s dlx --tree-svg tree.svg
  nqueens trace --start \"4 5 6 3 4 5 6 5\" --export markdown
  nqueens trace 6 --domains --task one --export latex > working.tex";

/// Show a search, step by step
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("size", |size| size.required_unless_present("start")))]
pub(crate) struct Trace {
    #[command(flatten)]
    puzzle: Puzzle,
    /// The algorithm [default: row-wise; hill-climbing with --start; forward-checking with --domains]
    #[arg(short, long, value_name = "NAME", value_parser = values::SolverName)]
    solver: Option<Arc<dyn Solver>>,
    /// What it is asked for [default: all, or one if that is all it can do]
    #[arg(long, value_parser = values::task())]
    task: Option<Task>,
    /// The seed of a random solver
    #[arg(long, value_name = "S", value_parser = values::whole)]
    seed: Option<u64>,
    /// Begin a repair from this placement, such as "4 5 6 3 4 5 6 5"; it gives N
    #[arg(long, value_name = "PLACEMENT", conflicts_with_all = ["board", "place", "block", "domains"])]
    start: Option<String>,
    /// Show the safe squares that each row has left, after each queen
    #[arg(long, conflicts_with_all = ["tree", "tree_svg", "profile"])]
    domains: bool,
    /// Print a table, with a line for each move, or for each queen and her domains
    #[arg(long, value_name = "FORMAT", conflicts_with_all = ["json", "tree", "tree_svg", "profile"])]
    export: Option<Export>,
    /// Stop after K steps
    #[arg(long, value_name = "K", conflicts_with_all = ["tree", "tree_svg", "profile"], value_parser = values::whole)]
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
    /// Draw the search tree, with its dead ends and solutions; `-` is stdout
    #[arg(long, value_name = "FILE.svg", conflicts_with_all = ["json", "profile", "tree"])]
    tree_svg: Option<PathBuf>,
    /// Print the number of nodes at each depth
    #[arg(long)]
    profile: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Export {
    Markdown,
    /// A whole document, for pdflatex
    Latex,
}

/// A search under way.
struct Search<'a> {
    trace: nqueens_study::Trace<'a>,
    seed: u64,
    watch: Watch,
}

impl Trace {
    pub(crate) fn run(self) -> Outcome {
        self.check_tree_svg()?;
        let deadline = Deadline::from(self.timeout);
        let start = self.start.as_deref().map(read_start).transpose()?;
        let board = &match (&start, self.puzzle.size) {
            (Some(start), None) => Board::new(start.len())?,
            _ => deadline.enforce(|| self.puzzle.board())?,
        };
        let solver = match &self.solver {
            Some(solver) => Arc::clone(solver),
            None => nqueens_solvers::named(nqueens_study::Trace::default_solver(
                start.is_some(),
                self.domains,
            ))?,
        };
        let info = solver.info();
        let mut trace = nqueens_study::Trace::new(&*solver, board, self.task)?.up_to(self.limit);
        if let Some(start) = &start {
            trace = trace.starting_from(start).map_err(with_those_that_can)?;
        }
        if self.domains {
            trace = trace.with_domains()?;
        }
        super::one::check_seed(&info, self.seed)?;

        let kind =
            if self.profile || self.export.is_some() { Kind::Quiet } else { Kind::Streaming };
        let search =
            Search { trace, seed: self.seed.unwrap_or(0), watch: Watch::start(kind, deadline)? };
        if let Some(path) = &self.tree_svg {
            return search.draw_tree(path);
        } else if let Some(format) = self.export {
            return search.export(format);
        }
        match console::terminal_size() {
            _ if self.tree => console::print(search.tree()?.to_dot()?),
            _ if self.profile => {
                warn_if_slow(&info, trace.task(), trace.task(), board);
                search.profile(self.json)
            }
            Some(terminal) if !self.json => search.play(terminal, self.domains),
            _ => search.list(self.json),
        }
    }

    fn check_tree_svg(&self) -> Outcome<()> {
        let Some(path) = &self.tree_svg else { return Ok(()) };
        files::Paths::default()
            .reads("--board", &self.puzzle.board)
            .writes("--tree-svg", [path])
            .check()?;
        match path.extension().filter(|ending| !ending.eq_ignore_ascii_case("svg")) {
            None => Ok(()),
            Some(ending) => Err(Failure::error(format!(
                "--tree-svg writes SVG, so the file's name must end in .svg, not .{}",
                ending.display()
            ))),
        }
    }
}

fn read_start(text: &str) -> Outcome<Vec<u32>> {
    let fault = |cause: String| Failure::error(format!("--start: {cause}"));
    let read =
        read_placements(text.as_bytes(), Dialect::Auto).map_err(|error| fault(error.message))?;
    let columns = match &read.value[..] {
        [(_, queens)] => queens.columns(),
        _ => None,
    };
    let columns =
        columns.ok_or_else(|| fault("give one placement, with a queen in each row".into()))?;
    for note in &read.notes {
        console::say(format!("note: --start: {note}"));
    }
    Ok(columns.to_vec())
}

fn with_those_that_can(error: TraceError) -> Failure {
    let TraceError::Solver { error: Error::Unsupported(Unsupported::Start), .. } = error else {
        return error.into();
    };
    let infos = nqueens_solvers::all().into_iter().map(|solver| solver.info());
    let able: Vec<_> = infos.filter(|info| info.takes_start).map(|info| info.name).collect();
    Failure::error(format!("{error}; these can: {}", able.join(", ")))
}

impl Search<'_> {
    fn context(&self) -> Context<'static> {
        self.watch.context().with_seed(self.seed)
    }

    fn explain(&self, error: TraceError) -> Failure {
        match error {
            TraceError::Solver { solver, error } => self.watch.explain(&solver, error),
            TraceError::TooManyLines => {
                Failure::error(format!("{error}; give --limit, or --task one"))
            }
            error => error.into(),
        }
    }

    fn observe(&self, take: impl FnMut(Step) -> ControlFlow<()>) -> Outcome<()> {
        self.trace.follow(&self.context(), take).map_err(|error| self.explain(error))
    }

    fn export(self, format: Export) -> Outcome {
        let working = self.trace.working(&self.context()).map_err(|error| self.explain(error))?;
        drop(self.watch);
        console::print(match format {
            Export::Markdown => working.to_markdown(),
            Export::Latex => working.to_latex(),
        })?;
        match working.has_given_up() {
            true => Err(Failure::of_solver(&self.trace.solver().info().name, Error::GaveUp)),
            false => Ok(Exit::Done),
        }
    }

    fn tree(&self) -> Outcome<Tree> {
        let mut tree = Tree::default();
        self.observe(|step| {
            tree.step(step);
            go_on_if(tree.check().is_ok())
        })?;
        Ok(tree)
    }

    fn draw_tree(self, path: &Path) -> Outcome {
        files::write(path, self.tree()?.to_svg(&self.trace.title())?)
    }

    fn profile(self, json: bool) -> Outcome {
        let mut profile = Profile::default();
        self.observe(|step| {
            profile.step(step);
            ControlFlow::Continue(())
        })?;
        drop(self.watch);
        if json {
            for level in profile.levels()? {
                console::print_json(&level)?;
            }
            return Ok(Exit::Done);
        }
        let nodes = profile.nodes()?;
        let line = |(depth, nodes)| format!("{depth}\t{nodes}\n");
        let lines: String = nodes.iter().enumerate().map(line).collect();
        let total: u64 = nodes.iter().sum();
        console::print(format!("depth\tnodes\n{lines}total\t{total}\n"))
    }

    fn list(self, json: bool) -> Outcome {
        let mut out = console::buffered();
        let mut written = Ok(());
        let end = self.trace.lines(&self.context(), |line| {
            written = match json {
                true => serde_json::to_writer(&mut out, line)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out)),
                false => writeln!(out, "{line}"),
            };
            go_on_if(written.is_ok())
        });
        written.and_then(|()| out.flush()).map_err(Failure::of_stdout)?;
        end.map(|()| Exit::Done).map_err(|error| self.explain(error))
    }

    fn play(self, terminal: (usize, usize), with_domains: bool) -> Outcome {
        let info = self.trace.solver().info();
        let mut player = Player::open(info, self.trace.board(), terminal, &self.watch)?;
        player.shows_domains = with_domains;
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
