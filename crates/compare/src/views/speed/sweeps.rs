//! Rows that differ only in their options. They are known by their names, so a saved file needs
//! nothing more.

use std::collections::HashSet;

use super::cells;
use super::grids::MeasureGrid;
use super::measure::Measure;
use super::rows::{GridRow, groups};
use nqueens_render::Table;

/// One solver with every combination of some values of its options, on one size or board.
pub(super) struct Sweep<'a> {
    /// The solver's name, with the options that do not change.
    pub(super) name: String,
    /// The options that change. The one with the most values is last, to go along an axis.
    pub(super) options: Vec<Swept<'a>>,
    members: Vec<SweepMember<'a>>,
}

pub(super) struct Swept<'a> {
    pub(super) key: &'a str,
    pub(super) values: Vec<&'a str>,
    /// Its place among the options of a name.
    place: usize,
}

/// The members that differ only in the last option, in the order of its values.
pub(super) struct SweepLine<'a> {
    /// The values of the other options.
    pub(super) values: Vec<&'a str>,
    pub(super) rows: Vec<&'a GridRow<'a>>,
}

struct SweepMember<'a> {
    row: &'a GridRow<'a>,
    algorithm: &'a str,
    keys: Vec<&'a str>,
    values: Vec<&'a str>,
}

/// The sweeps in which at least so many options change, and the other rows.
pub(super) fn split<'a>(
    grid: &'a MeasureGrid<'a>,
    fewest: usize,
) -> (Vec<Sweep<'a>>, Vec<&'a GridRow<'a>>) {
    let members = grid.rows.iter().filter(|_| grid.columns.len() == 1).filter_map(SweepMember::new);
    let kin = groups(members, |member| (member.algorithm, member.keys.clone()));
    let sweeps: Vec<_> = kin
        .into_iter()
        .filter_map(Sweep::new)
        .filter(|sweep| sweep.options.len() >= fewest)
        .collect();
    let swept = sweeps.iter().flat_map(|sweep| &sweep.members).map(|member| &member.row.label);
    let swept: HashSet<_> = swept.collect();
    let others = grid.rows.iter().filter(|row| !swept.contains(&row.label)).collect();
    (sweeps, others)
}

impl<'a> SweepMember<'a> {
    /// `None` if the row has no options, or if more than its name tells it from the others.
    fn new(row: &'a GridRow<'a>) -> Option<Self> {
        let (algorithm, options) = row.label.split_once(':')?;
        let options = options.split(':').map(|option| option.split_once('='));
        let (keys, values) = options.collect::<Option<_>>()?;
        (row.label == row.first().solver).then_some(Self { row, algorithm, keys, values })
    }
}

impl<'a> Sweep<'a> {
    /// `None` if a combination is missing.
    fn new(mut members: Vec<SweepMember<'a>>) -> Option<Self> {
        // Numbers ascend, and words stay in the order in which they were typed.
        for place in (0..members[0].keys.len()).rev() {
            let number = |member: &SweepMember<'_>| member.values[place].parse().unwrap_or(0.0);
            members.sort_by(|a, b| f64::total_cmp(&number(a), &number(b)));
        }
        let mut name = members[0].algorithm.to_owned();
        let mut options = Vec::new();
        for (place, &key) in members[0].keys.iter().enumerate() {
            let values = groups(members.iter().map(|member| member.values[place]), |&value| value);
            match Vec::from_iter(values.iter().map(|alike| alike[0])) {
                values if values.len() > 1 => options.push(Swept { key, values, place }),
                values => name += &format!(":{key}={}", values[0]),
            }
        }
        options.sort_by_key(|option| option.values.len());
        let combinations = options
            .iter()
            .try_fold(1_usize, |product, option| product.checked_mul(option.values.len()));
        (combinations == Some(members.len())).then_some(Self { name, options, members })
    }

    pub(super) fn along(&self) -> &Swept<'a> {
        &self.options[self.options.len() - 1]
    }

    pub(super) fn across(&self) -> &[Swept<'a>] {
        &self.options[..self.options.len() - 1]
    }

    pub(super) fn lines(&self) -> Vec<SweepLine<'a>> {
        let values = |member: &SweepMember<'a>| -> Vec<_> {
            self.across().iter().map(|option| member.values[option.place]).collect()
        };
        let by_value = groups(&self.members, |member| member.values[self.along().place]);
        let line = |members: Vec<&SweepMember<'a>>| SweepLine {
            values: values(members[0]),
            rows: members.iter().map(|member| member.row).collect(),
        };
        groups(by_value.into_iter().flatten(), |member| values(member))
            .into_iter()
            .map(line)
            .collect()
    }

    /// One option along the top, and the others down the side.
    pub(super) fn table(&self, grid: &MeasureGrid<'_>, measure: Measure) -> Table {
        let column = &grid.columns[0];
        let unit = self.members[0].row.work_unit().filter(|_| measure == Measure::Work);
        let unit = unit.map(|unit| format!(", in {unit}")).unwrap_or_default();
        let title = format!("{} {}: {}{unit}", measure.title(grid.task), column.place(), self.name);
        let mut table = Table::new(title, self.across().iter().map(|option| option.key));
        table.labels = table.header.len();
        let Swept { key, values, .. } = self.along();
        table.header.extend(values.iter().map(|value| format!("{key}={value}")));
        for SweepLine { values, rows } in self.lines() {
            let cells = rows.iter().map(|row| cells::under(measure, row, column));
            table.rows.push(values.into_iter().map(String::from).chain(cells).collect());
        }
        table
    }
}
