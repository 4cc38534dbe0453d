//! Solver against n or board, with one figure in each cell.

use nqueens_core::{Family, Task};

use super::cells::{self, UNMEASURED};
use super::columns::{self, Column};
use super::conclusion::conclusions;
use super::extras::ExtraColumn;
use super::measure::Measure;
use super::names::ShortNames;
use super::rows::{GridRow, rows};
use super::{boards, sweeps};
use crate::{Point, Report, Series};
use nqueens_render::listed;
use nqueens_render::{Table, time};

/// Fewer rows are read more easily without headings.
const FEWEST_GROUPED: usize = 6;
const FOUNDERS: usize = 4;

/// The rows and columns that the grids of one task share.
pub(super) struct MeasureGrid<'a> {
    pub(super) task: Task,
    pub(super) rows: Vec<GridRow<'a>>,
    /// At least one.
    pub(super) columns: Vec<Column<'a>>,
    /// Whether the columns are only a few of the sizes.
    pub(super) climbed: bool,
    /// What the names of the boards share, and their headers leave out.
    pattern: Option<String>,
}

impl<'a> MeasureGrid<'a> {
    /// That of the sizes and that of the boards, as far as the task has records of them.
    pub(super) fn of(report: &'a Report, task: Task) -> Vec<Self> {
        let on = |boards| {
            rows(report, report.of(task).filter(move |series| series.board.is_some() == boards))
        };
        let rows = on(false);
        let climbed = report.climbed;
        let columns = if climbed { columns::of_climb(&rows) } else { columns::every(&rows) };
        let of_sizes = Self { task, rows, columns, climbed, pattern: None };
        let (columns, pattern) = boards::columns(report);
        let of_boards = Self { task, rows: on(true), columns, climbed: false, pattern };
        let has_cells = |grid: &Self| !grid.rows.is_empty() && !grid.columns.is_empty();
        [of_sizes, of_boards].into_iter().filter(has_cells).collect()
    }

    /// The founding algorithms alone, on the one task that all four do. It is `None` if the grid of
    /// that task would show no more than this.
    pub(super) fn of_founders(report: &'a Report) -> Option<Self> {
        let is_founder = |series: &&Series| series.known_family() == Some(Family::Founding);
        let rows = rows(report, report.of(Task::One).filter(is_founder));
        let columns = columns::of_founders(&rows);
        let has_others = !report.of(Task::One).all(|series| is_founder(&series));
        let is_telling =
            report.climbed && rows.len() == FOUNDERS && has_others && !columns.is_empty();
        is_telling.then_some(Self { task: Task::One, rows, columns, climbed: true, pattern: None })
    }

    /// The same with all the sizes of a climb.
    pub(super) fn with_every_size(mut self) -> Self {
        if self.climbed {
            self.columns = columns::every(&self.rows);
        }
        self
    }

    pub(super) fn is_of_boards(&self) -> bool {
        self.columns[0].board.is_some()
    }

    /// The table of [`of_founders`](Self::of_founders).
    pub(super) fn founders_table(&self, report: &Report) -> Table {
        let mut table = self.table(Measure::Time, &Vec::from_iter(&self.rows));
        table.title = format!("The four founding algorithms: {}", table.title.to_lowercase());
        let all_are_timed =
            |column: &&Column<'_>| self.rows.iter().all(|row| row.first().at(column.n).is_some());
        let shared: Vec<_> = self.columns.iter().filter(all_are_timed).cloned().collect();
        table.notes = conclusions(Measure::Time, &self.rows, &shared);
        let counts = |row: &&GridRow<'_>| {
            report.of(Task::Count).any(|other| other.solver == row.first().solver)
        };
        let (counters, others): (Vec<_>, Vec<_>) = self.rows.iter().partition(counts);
        if let ([only], Some(note)) = (&others[..], table.notes.first_mut())
            && !counters.is_empty()
        {
            *note += &format!(" Of the four, only {} cannot count or list solutions.", only.label);
        }
        table.notes.extend(self.remarks(Measure::Time));
        table
    }

    /// A table for each sweep of several options, and one for the other rows. The last has the notes.
    pub(super) fn tables(&self, measure: Measure) -> Vec<Table> {
        let (sweeps, others) = sweeps::split(self, 2);
        let mut tables: Vec<_> = sweeps.iter().map(|sweep| sweep.table(self, measure)).collect();
        tables.extend((!others.is_empty()).then(|| self.table(measure, &others)));
        let every = (self.climbed && measure == Measure::Time).then(|| columns::every(&self.rows));
        if let Some(last) = tables.last_mut() {
            last.notes = conclusions(measure, &self.rows, every.as_ref().unwrap_or(&self.columns));
            last.notes.extend(self.remarks(measure));
        }
        tables
    }

    pub(super) fn title(&self, measure: Measure) -> String {
        let boards = self.pattern.as_ref().map(|pattern| format!(", on the boards {pattern}"));
        measure.title(self.task) + &boards.unwrap_or_default()
    }

    /// What the rows' brief labels leave out, to follow a title.
    pub(super) fn shared_options(&self) -> String {
        ShortNames::of(&Vec::from_iter(self.rows.iter().map(|row| &row.label))).end_of_title
    }

    fn table(&self, measure: Measure, rows: &[&GridRow<'_>]) -> Table {
        let mut table = Table::new(self.title(measure), ["solver"]);
        table.header.extend((measure == Measure::Work).then(|| "unit".into()));
        table.labels = table.header.len();
        table.header.extend(self.columns.iter().map(Column::header));
        let extras = ExtraColumn::of(self, measure);
        table.header.extend(extras.iter().map(|extra| extra.name().into()));

        let families: Vec<_> = rows.chunk_by(|a, b| a.family() == b.family()).collect();
        let is_grouped = families.len() > 1 && rows.len() >= FEWEST_GROUPED;
        for family in families {
            table.rows.extend(is_grouped.then(|| vec![family[0].family().into()]));
            for row in family {
                let mut line = vec![row.label.clone()];
                if measure == Measure::Work {
                    line.push(row.work_unit().unwrap_or(UNMEASURED).into());
                }
                line.extend(self.columns.iter().map(|column| cells::under(measure, row, column)));
                line.extend(extras.iter().map(|extra| extra.cell(self, measure, row)));
                table.rows.push(line);
            }
        }
        table
    }

    /// Each time that its tables of time show, but for totals.
    pub(super) fn times(&self) -> Vec<(&'a Series, &'a Point)> {
        let mut times: Vec<_> = self.rows.iter().flat_map(|row| self.times_of(row)).collect();
        if ExtraColumn::of(self, Measure::Time).contains(&ExtraColumn::Furthest) {
            let series = self.rows.iter().map(GridRow::first);
            times.extend(series.filter_map(|series| Some((series, series.points.last()?))));
        }
        times
    }

    pub(super) fn times_of(
        &self,
        row: &GridRow<'a>,
    ) -> impl Iterator<Item = (&'a Series, &'a Point)> {
        self.columns.iter().filter_map(|column| {
            let series = row.under(column)?;
            Some((series, series.at(column.n)?))
        })
    }

    fn remarks(&self, measure: Measure) -> Vec<String> {
        let mut remarks = Vec::new();
        for row in self.rows.iter().filter(|_| !self.is_of_boards()) {
            let fault = row.first().fault_in_words();
            remarks.extend(
                fault.map(|fault| format!("{} {fault}, and was timed no further.", row.label)),
            );
        }
        let startups = self.rows.iter().filter_map(|row| {
            row.first()
                .startup_seconds
                .map(|seconds| format!("{} for {}", time(seconds), row.label))
        });
        let startups: Vec<_> = startups.collect();
        if measure == Measure::Time && !startups.is_empty() {
            remarks.push(format!(
                "A program's times include its printing and its start-up: {}.",
                listed(&startups)
            ));
        }
        remarks
    }
}
