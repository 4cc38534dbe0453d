use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};
use nqueens_formats::Reader;
use nqueens_lab::{Board, Error, Job, Solver, Task};

use crate::exit::{CommandResult, Exit, Failure};
use crate::options::{BoardOptions, values};
use crate::player::Player;
use crate::watch::{Deadline, JobKind, Watch};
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
pub(crate) struct TraceCommand {
    #[command(flatten)]
    puzzle: BoardOptions,
    /// One of `nqueens solvers` [default: row-wise; hill-climbing with --start; forward-checking with --domains]
    #[arg(short, long, value_name = "NAME", value_parser = values::SolverName)]
    #[arg(hide_possible_values = true)]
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
    export: Option<TraceExport>,
    /// Stop after K steps
    #[arg(long, value_name = "K", conflicts_with_all = ["tree", "tree_svg", "profile"], value_parser = values::whole)]
    #[arg(hide_short_help = true)]
    limit: Option<u64>,
    /// Stop after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// Print the search tree for Graphviz
    #[arg(long, conflicts_with_all = ["json", "profile"])]
    #[arg(hide_short_help = true)]
    tree: bool,
    /// Draw the search tree, with its dead ends and solutions; `-` is stdout
    #[arg(long, value_name = "FILE.svg", conflicts_with_all = ["json", "profile", "tree"])]
    tree_svg: Option<PathBuf>,
    /// Print the number of nodes at each depth
    #[arg(long)]
    #[arg(hide_short_help = true)]
    profile: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum TraceExport {
    Markdown,
    /// A whole document, for pdflatex
    Latex,
}

/// A search under way.
struct TracedSearch {
    trace: nqueens_lab::Trace,
    watch: Watch,
}

impl TraceCommand {
    pub(crate) fn run(self) -> CommandResult {
        self.check_tree_svg()?;
        let deadline = Deadline::from(self.timeout);
        let start = self.start.as_deref().map(read_start).transpose()?;
        let board = match (&start, self.puzzle.size()?) {
            (Some(start), None) => Board::new(start.len())?,
            _ => deadline.enforce(|| self.puzzle.board())?,
        };
        let kind =
            if self.profile || self.export.is_some() { JobKind::Quiet } else { JobKind::Streaming };
        let watch = Watch::start(kind, deadline)?;
        let job = Job::on(board.clone()).with_solver(self.solver).with_seed(self.seed);
        let trace = job.with_monitor(watch.monitor()).trace().with_task(self.task);
        let trace = trace.with_start(start).with_domains(self.domains).with_limit(self.limit);
        if let Some(path) = &self.tree_svg {
            return files::write(path, watch.over(|_| trace.tree_svg())?);
        } else if self.tree {
            return console::print(watch.over(|_| trace.tree_dot())?);
        }
        let search = TracedSearch { trace, watch };
        match (self.export, console::terminal_size()) {
            (Some(format), _) => search.export(format),
            _ if self.profile => search.profile(self.json),
            (_, Some(terminal)) if !self.json => search.play(&board, terminal, self.domains),
            _ => search.list(self.json),
        }
    }

    fn check_tree_svg(&self) -> CommandResult<()> {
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

fn read_start(text: &str) -> CommandResult<Vec<u32>> {
    let fault = |cause: String| Failure::error(format!("--start: {cause}"));
    let read =
        Reader::default().placements(text.as_bytes()).map_err(|error| fault(error.message))?;
    let only = read.value.iter().next().filter(|_| read.value.count() == 1);
    let columns = only.and_then(|(_, queens)| Some(queens.columns()?.to_vec()));
    let columns =
        columns.ok_or_else(|| fault("give one placement, with a queen in each row".into()))?;
    for note in &read.notes {
        console::say(format!("note: --start: {note}"));
    }
    Ok(columns)
}

impl TracedSearch {
    fn export(self, format: TraceExport) -> CommandResult {
        let working = self.watch.over(|_| self.trace.working())?;
        console::print(match format {
            TraceExport::Markdown => working.to_markdown(),
            TraceExport::Latex => working.to_latex(),
        })?;
        match working.has_given_up() {
            true => Err(Error::GaveUp(self.trace.solver()?.name).into()),
            false => Ok(Exit::Done),
        }
    }

    fn profile(self, json: bool) -> CommandResult {
        let profile = self.watch.over(|_| self.trace.profile())?;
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

    fn list(self, json: bool) -> CommandResult {
        let mut out = console::buffered();
        let mut written = Ok(());
        let end = self.trace.each(|line| {
            written = match json {
                true => serde_json::to_writer(&mut out, line)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out)),
                false => writeln!(out, "{line}"),
            };
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.and_then(|()| out.flush()).map_err(Failure::of_stdout)?;
        end.map(|()| Exit::Done).map_err(|error| self.watch.failure(error))
    }

    fn play(self, board: &Board, terminal: (usize, usize), with_domains: bool) -> CommandResult {
        let info = self.trace.solver()?;
        let mut player = Player::open(info, board, terminal, &self.watch)?;
        player.shows_domains = with_domains;
        let end = self.trace.follow(|step| player.show(step));
        let exit = player.close()?;
        self.watch.check().or_else(|failure| {
            if failure.exit == Exit::Interrupted { Err(failure) } else { Ok(()) }
        })?;
        end.map(|()| exit).map_err(|error| self.watch.failure(error))
    }
}
