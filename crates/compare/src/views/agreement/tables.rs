//! The tables: a row for each size where there are few solvers, and else one for each solver.

use std::collections::{BTreeMap, BTreeSet};

use nqueens_core::Task;

use super::summary::{Summary, spans};
use crate::records::agreement::{Agreement, CheckedJob, Status};
use nqueens_render::Table;
use nqueens_render::time;

/// With more solvers than this, a column for each would not fit 80 columns.
const MOST_COLUMNS: usize = 3;
/// With more solvers than this, each family gets a heading.
const MOST_UNGROUPED: usize = 8;
/// More spans of sizes than this are counted, and not listed.
const MOST_SPANS: usize = 4;

impl Agreement {
    /// For a few solvers, a table of verdicts by size for each task and for the random boards. For
    /// more, one table with a row for each solver.
    pub fn tables(&self) -> Vec<Table> {
        if self.solvers().len() > MOST_COLUMNS {
            return vec![self.by_solver()];
        }
        let plain = self.tasks().into_iter().map(|task| {
            self.by_size(&format!("Task: {task}"), |cell| {
                cell.board_seed.is_none() && cell.task == task
            })
        });
        let random = self.by_size("Random boards with fixed queens and blocked squares", |cell| {
            cell.board_seed.is_some()
        });
        plain.chain([random]).filter(|table| !table.rows.is_empty()).collect()
    }

    /// A row for each solver and task, as for the programs of a class: the verdict, the sizes
    /// passed, the first fault, and the time at the largest size passed. A fault of more than
    /// `widest_fault` characters is cut short, and given whole below the table.
    pub fn class_table(&self, widest_fault: usize) -> Table {
        let summaries = self.summaries();
        let tasks: BTreeSet<_> = summaries.iter().map(|row| row.result.task.as_str()).collect();
        let title = format!("Task: {}", Vec::from_iter(tasks).join(", "));
        let mut table = Table::new(title, ["program", "verdict", "passed", "first fault", "time"]);
        table.notes.push("The time is that of the largest n passed, start-up included.".into());
        // Many in a class make the same slip, so each note is given once, with its programs.
        let mut notes: Vec<(String, Vec<&str>)> = Vec::new();
        for summary in &summaries {
            let Summary { result, passed, seconds, .. } = summary;
            let fault = summary.fault_text();
            let is_cut = fault.chars().count() > widest_fault;
            for note in is_cut
                .then(|| fault.clone())
                .into_iter()
                .chain(summary.note().map(String::from))
                .chain(summary.advice())
            {
                match notes.iter_mut().find(|(known, _)| *known == note) {
                    Some((_, names)) => names.push(&result.solver),
                    None => notes.push((note, vec![&result.solver])),
                }
            }
            table.rows.push(vec![
                result.solver.clone(),
                result.verdict.name().into(),
                short_spans(passed),
                if is_cut { cut(&fault, widest_fault) } else { fault },
                seconds.map(time).unwrap_or_default(),
            ]);
        }
        table
            .notes
            .extend(notes.iter().map(|(note, names)| format!("{}: {note}", names.join(", "))));
        table
    }

    /// The names of the tasks that were checked, a solver's first.
    fn tasks(&self) -> Vec<&str> {
        let names: BTreeSet<_> = self.cells.iter().map(|cell| cell.task.as_str()).collect();
        let mut names = Vec::from_iter(names);
        names.sort_by_key(|name| Task::named(name).ok_or(()));
        names
    }

    /// In the order in which they were given, or by family if they are many.
    pub(super) fn solvers(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let names = self.series().map(|cells| cells[0].solver.as_str());
        let mut names: Vec<_> = names.filter(|&name| seen.insert(name)).collect();
        names.sort_by_key(|&name| self.order.iter().position(|given| given == name));
        if names.len() > MOST_UNGROUPED {
            names.sort_by_key(|&name| (!self.families.contains_key(name), self.families.get(name)));
        }
        names
    }

    fn by_size(&self, title: &str, belongs: impl Fn(&CheckedJob) -> bool) -> Table {
        let cells = || self.cells.iter().filter(|cell| belongs(cell));
        let mut solvers = self.solvers();
        solvers.retain(|&name| cells().any(|cell| cell.solver == name));
        let mut by_size: BTreeMap<usize, Vec<&CheckedJob>> = BTreeMap::new();
        for cell in cells() {
            by_size.entry(cell.n).or_default().push(cell);
        }
        let verdicts = |cells: &[&CheckedJob]| -> Vec<&str> {
            let worst = |name: &str| {
                cells.iter().filter(|cell| cell.solver == name).map(|cell| cell.verdict).max()
            };
            solvers.iter().map(|name| worst(name).map_or("", Status::name)).collect()
        };
        let rows: Vec<_> = by_size.iter().map(|(&size, cells)| (size, verdicts(cells))).collect();
        let mut table = Table::new(title, ["n"].iter().chain(&solvers).copied());
        for alike in rows.chunk_by(|a, b| a.1 == b.1) {
            let sizes: Vec<_> = alike.iter().map(|&(size, _)| size).collect();
            let verdicts = alike[0].1.iter().map(ToString::to_string);
            table.rows.push([short_spans(&sizes)].into_iter().chain(verdicts).collect());
        }
        table
    }

    fn by_solver(&self) -> Table {
        let summaries = self.summaries();
        let tasks = self.tasks();
        let has_boards = self.cells.iter().any(|cell| cell.board_seed.is_some());
        let header = ["solver", "verdict"].iter().chain(&tasks).copied();
        let header = header.chain(has_boards.then_some("boards"));
        let mut table = Table::new("The sizes n at which each solver was right", header);
        table.labels = 2;
        if has_boards {
            table.notes.push(
                "boards: right answers on random boards with fixed queens and blocked squares"
                    .into(),
            );
        }
        let skipped = self
            .cells
            .iter()
            .filter(|cell| matches!(cell.verdict, Status::Unsupported | Status::NotTried));
        let reasons: BTreeSet<_> = skipped
            .filter_map(|cell| Some((cell.verdict, &cell.findings.first()?.message)))
            .collect();
        table.notes.extend(
            reasons.iter().map(|(verdict, reason)| format!("{}: {reason}", verdict.name())),
        );
        let solvers = self.solvers();
        let is_grouped = solvers.len() > MOST_UNGROUPED && !self.families.is_empty();
        for group in solvers.chunk_by(|&a, &b| self.families.get(a) == self.families.get(b)) {
            if is_grouped {
                let family = self.families.get(group[0]).map_or("others", |family| family.name());
                table.rows.push(vec![family.into()]);
            }
            for &name in group {
                let cells = || self.cells.iter().filter(|cell| cell.solver == name);
                let mut row = vec![name.into(), self.worst(cells()).name().into()];
                for &task in &tasks {
                    let mut summaries = summaries.iter();
                    let summary =
                        summaries.find(|row| row.result.solver == name && row.result.task == task);
                    row.push(summary.map_or("–".into(), |summary| short_spans(&summary.passed)));
                }
                let boards = cells().filter(|cell| cell.board_seed.is_some());
                row.extend(has_boards.then(|| {
                    match boards.filter(|cell| cell.verdict == Status::Agreed).count() {
                        0 => "–".into(),
                        count => count.to_string(),
                    }
                }));
                table.rows.push(row);
            }
        }
        table
    }
}

/// The sizes in full, or else the first of them and how many more there are.
fn short_spans(sizes: &[usize]) -> String {
    if sizes.is_empty() {
        return "none".into();
    }
    let runs: Vec<_> = sizes.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::len).collect();
    if runs.len() <= MOST_SPANS {
        return spans(sizes);
    }
    // After the longest run come the huge sizes, which would take the most room.
    let longest = (0..MOST_SPANS - 1).max_by_key(|&index| runs[index]).unwrap_or(0);
    let shown: usize = runs[..=longest].iter().sum();
    format!("{} and {} more", spans(&sizes[..shown]), sizes.len() - shown)
}

fn cut(text: &str, width: usize) -> String {
    let start: String = text.chars().take(width).collect();
    let whole_words = start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words);
    format!("{}…", whole_words.trim_end_matches([':', ',', ';']))
}
