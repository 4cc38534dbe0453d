//! `bench`: gets the records, shows them, and keeps them.

mod boards;
mod saved;
mod source;

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use nqueens_compare::{Measure, Report, Sizes};
use nqueens_render::{Style, slug};

pub(super) use source::{MeasurementSource, Request};

use self::boards::BoardArguments;
use crate::exit::{CommandResult, Exit, Failure};
use crate::files::Paths;
use crate::options::values;
use crate::{console, files};

/// File endings that promise another kind of picture than SVG.
const OTHER_PICTURES: [&str; 14] = [
    "png", "jpg", "jpeg", "gif", "webp", "avif", "bmp", "tif", "tiff", "pdf", "eps", "ps", "emf",
    "svgz",
];

const LONGEST_FILE_NAME: usize = 100;

const EXAMPLES: &str = "\
Examples:
  nqueens bench
  nqueens bench 8,10,12 -s founding --task count
  nqueens bench 6..10 -s row-wise,forward-checking --task all --show nodes,checks
  nqueens bench 8 -s hill-climbing,annealing --runs 1000 --show success
  nqueens bench 16 -s genetic:population=10,50,100 --show work --plot sweep.svg
  nqueens bench 50 -s annealing,min-conflicts --show convergence --plot pairs.svg
  nqueens bench -s dlx,sat --task one --board hard/*.param
  nqueens bench 16 -s checkerboard --threads 1,2
  nqueens bench --task all --program mine='python3 mine.py' --save mine.json
  nqueens bench 8..10 --from mine.json --export latex --plot time.svg";

/// Time the solvers, and your programs beside them
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct BenchCommand {
    /// The sizes, as 8, 4..12 or 4..8,20 [default: from 4 up, as far as the budget allows]
    range: Option<Sizes>,
    #[command(flatten)]
    boards: BoardArguments,
    /// What to measure; each gets a table, and a plot
    #[arg(long, value_name = "A,B", value_delimiter = ',', default_value = "time")]
    #[arg(value_parser = values::measure())]
    show: Vec<Measure>,
    /// How to print the result; `runs` is CSV with a row for each run
    #[arg(long, value_name = "FORMAT", default_value = "table")]
    export: BenchExport,
    /// The same as --export json
    #[arg(long, conflicts_with = "export")]
    json: bool,
    /// Also save the result, for --baseline and --from
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Compare with a saved result
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Also draw what --show names, as SVG; a folder, such as plots/, gets a file for each panel
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    source: MeasurementSource,
}

#[derive(Clone, Copy, ValueEnum)]
enum BenchExport {
    Table,
    Markdown,
    Latex,
    Csv,
    Runs,
    Json,
}

impl BenchCommand {
    pub(crate) fn run(self) -> CommandResult {
        self.check_paths()?;
        let baseline = self.baseline.as_deref().map(files::read_report).transpose()?;
        let measures = self.measures();
        if matches!(self.export, BenchExport::Csv)
            && measures.contains(&Measure::Convergence)
            && measures.len() > 1
        {
            return Err(Failure::error(
                "the CSV of convergence has rows of its own, so show it alone; --save and --from give both",
            ));
        }
        let boards = self.boards.read(self.range.as_ref())?;
        let report = self.source.report(&Request {
            sizes: self.range.as_ref(),
            boards: &boards,
            measures: &measures,
            default_budget: None,
        })?;
        // One output that fails must not lose the measurements, so all are tried.
        let printed = self.print(&report, &measures, baseline.as_ref());
        let saved =
            keep(self.save.as_deref(), &report, |path| files::write(path, report.to_json() + "\n"));
        let drawn = keep(self.plot.as_deref(), &report, |path| draw(path, &report, &measures));
        saved.and(drawn).and(printed)?;
        verdict(&report, &measures)
    }

    /// Each once, in the order given.
    fn measures(&self) -> Vec<Measure> {
        let mut measures = Vec::new();
        for &measure in &self.show {
            if !measures.contains(&measure) {
                measures.push(measure);
            }
        }
        measures
    }

    fn check_paths(&self) -> CommandResult<()> {
        let paths = self.source.paths().reads("--board", files::expand(&self.boards.board));
        let plot = self.plot.clone().filter(|path| !names_a_folder(path));
        paths.writes("--save", &self.save).writes("--plot", &plot).check()?;
        // `--save` may name the baseline: that moves the baseline on, and is done on purpose.
        Paths::default().reads("--baseline", &self.baseline).writes("--plot", &plot).check()?;
        plot.as_deref().map_or(Ok(()), check_is_svg)
    }

    fn print(
        &self,
        report: &Report,
        measures: &[Measure],
        baseline: Option<&Report>,
    ) -> CommandResult {
        let changes = baseline.map(|baseline| report.compared_with(baseline));
        let for_people = |style| {
            let mut overview = report.overview(measures);
            overview.tables.extend(changes.clone());
            console::print(overview.render(style))
        };
        let data = match if self.json { BenchExport::Json } else { self.export } {
            BenchExport::Table => return for_people(console::table_style()),
            BenchExport::Markdown => return for_people(Style::Markdown),
            BenchExport::Latex => return for_people(Style::Latex),
            BenchExport::Csv if measures == [Measure::Convergence] => report.convergence_csv(),
            BenchExport::Csv => report.to_csv(),
            BenchExport::Runs => report.runs_csv(),
            BenchExport::Json => report.to_json() + "\n",
        };
        report.left_out.iter().for_each(|sentence| console::say(format!("note: {sentence}")));
        for warning in report.warnings() {
            console::say(format!("warning: {warning}"));
        }
        changes.inspect(|changes| changes.render(Style::Plain).lines().for_each(console::say));
        console::print(data)
    }
}

/// Writes a file that was asked for, unless nothing was timed.
fn keep(
    path: Option<&Path>,
    report: &Report,
    write: impl FnOnce(&Path) -> CommandResult,
) -> CommandResult {
    match path {
        Some(path) if report.has_results() => return write(path),
        Some(path) => console::say(format!("note: {} was not written", path.display())),
        None => {}
    }
    Ok(Exit::Done)
}

fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Writes all the panels to one file, or each to its own in a folder.
fn draw(path: &Path, report: &Report, measures: &[Measure]) -> CommandResult {
    if !names_a_folder(path) {
        return files::write(path, report.plot(measures));
    }
    std::fs::create_dir_all(path)
        .map_err(|error| Failure::error(format!("{}: {error}", path.display())))?;
    for (number, panel) in (1..).zip(report.panels(measures)) {
        let name: String = slug(&panel.title).chars().take(LONGEST_FILE_NAME).collect();
        files::write(&path.join(format!("{number}-{name}.svg")), panel.to_svg())?;
    }
    Ok(Exit::Done)
}

fn check_is_svg(path: &Path) -> CommandResult<()> {
    let ending = path.extension().unwrap_or_default();
    if OTHER_PICTURES.iter().any(|other| ending.eq_ignore_ascii_case(other)) {
        let svg = path.with_extension("svg");
        return Err(Failure::error(format!(
            "--plot draws only SVG; name the file {}, and convert that if you need to",
            svg.display()
        )));
    }
    Ok(())
}

fn verdict(report: &Report, measures: &[Measure]) -> CommandResult {
    let faults = report.faults();
    faults.iter().flat_map(|text| text.lines()).for_each(console::say);
    if !faults.is_empty() {
        Ok(Exit::No)
    } else if !report.has_results() {
        let message = "nothing was timed; try a smaller n or a larger --budget";
        Err(Failure::new(Exit::Undecided, message))
    } else if measures.contains(&Measure::Convergence) && !Measure::Convergence.is_in(report) {
        Err(Failure::error(
            "--show convergence needs a search that improves a full board, such as annealing",
        ))
    } else {
        Ok(Exit::Done)
    }
}
