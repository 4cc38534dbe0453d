//! What a function has returned, as JSON. A value has a shape, and is never searched for an answer
//! as prose is. The shape is learnt from the sizes from 4 up, and then holds at every size.

use nqueens_core::Task;
use serde_json::Value;
use serde_json::value::RawValue;

use super::claims::{Claim, Claims};
use super::dialect::Dialect;
use super::error::{ReadError, Result};
use super::layouts::grid::queens_in_grid;
use super::program::OutputReader;
use super::queens::ReadQueens;
use super::reader::Reader;
use super::text::quote;

/// How one placement is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// `[".Q..", …]` or `[[0, 1, 0, 0], …]`.
    Grid,
    /// `[1, 3, 0, 2]`, counted from this number.
    Columns(i64),
    /// `[[0, 1], [1, 3], …]` or `{"0": 1, "1": 3, …}`, counted from this number.
    Pairs(i64),
    /// A string with a board drawn in it.
    Drawing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ValueShape {
    Count,
    One(Form),
    Several(Form),
}

/// Reads the values that one function returns.
#[derive(Clone, Debug)]
pub struct ValueReader {
    reader: Reader,
    shape: Option<ValueShape>,
}

impl ValueReader {
    /// Takes the shape that fits most of these values, each given with its n. Whether a value is
    /// right plays no part.
    pub fn learn(task: Task, reader: &Reader, samples: &[(usize, &str)]) -> Self {
        let dialect = reader.dialect;
        let mut learnt = Self { reader: reader.clone(), shape: None };
        let single =
            |form| if task == Task::Count { ValueShape::Count } else { ValueShape::One(form) };
        let shapes = forms_of(dialect)
            .into_iter()
            .flat_map(|form| [single(form), ValueShape::Several(form)]);
        let score = |&shape: &ValueShape| -> [usize; 2] {
            let fits = samples.iter().filter_map(|&(size, json)| learnt.fits(shape, json, size));
            fits.fold([0, 0], |[fitting, read], fits| [fitting + usize::from(fits), read + 1])
        };
        // Of two shapes with the same score, the earlier wins.
        let best = shapes.rev().map(|shape| (score(&shape), shape)).max_by_key(|best| best.0);
        learnt.shape = best.filter(|([_, read], _)| *read > 0).map(|(_, shape)| shape);
        learnt
    }

    /// The claims of the value for one size.
    pub fn read(&self, task: Task, json: &str, size: usize) -> Result<Claims, ReadError> {
        let mut claims = Claims::default();
        let unknown = || {
            let shape = match self.shape {
                Some(ValueShape::Count) | None if task == Task::Count => "no whole number",
                Some(_) => "not of the shape that it returns for other sizes",
                None => "of no shape that we know",
            };
            ReadError::new(format!("it returns {}, which is {shape}", quote(json)))
        };
        let needs_number =
            task == Task::Count && !matches!(self.shape, Some(ValueShape::Several(_)));
        if needs_number {
            claims.totals.push(Claim { line: 1, value: self.count(json).ok_or_else(unknown)? });
            return Ok(claims);
        }
        let items = self.shape.and_then(|shape| self.items(shape, json));
        let placements = items.and_then(|(form, items)| {
            items.into_iter().map(|item| self.queens(form, item, size)).collect::<Option<Vec<_>>>()
        });
        match placements {
            _ if size > 0 && means_no_solution(json, size) => {}
            Some(only)
                if size > 0
                    && matches!(&only[..], [board] if board.is_empty() && board.size() == size) => {
            }
            Some(some) => {
                claims.placements =
                    (1..).zip(some).map(|(line, value)| Claim { line, value }).collect()
            }
            None => return Err(unknown()),
        }
        if claims.placements.is_empty() {
            claims.denials.push(Claim { line: 1, value: json.into() });
        }
        Ok(claims)
    }

    /// Whether the value's first placement has one queen for each row, on the board. `None` if the
    /// value does not have this shape, or shows nothing.
    fn fits(&self, shape: ValueShape, json: &str, size: usize) -> Option<bool> {
        if shape == ValueShape::Count {
            return self.count(json).map(|_| true);
        }
        let (form, items) = self.items(shape, json)?;
        let queens = self.queens(form, items.first()?, size)?;
        (!queens.is_empty()).then(|| queens.fits(size, size))
    }

    fn count(&self, json: &str) -> Option<u128> {
        let items = serde_json::from_str::<Vec<&RawValue>>(json).unwrap_or_default();
        let number = match self.reader.dialect {
            Dialect::FirstNumber => items.first().map_or(json, |item| item.get()),
            Dialect::LastNumber => items.last().map_or(json, |item| item.get()),
            _ => json,
        };
        number.strip_suffix(".0").unwrap_or(number).parse().ok()
    }

    /// The form of the placements in a value, and the JSON of each.
    fn items<'a>(&self, shape: ValueShape, json: &'a str) -> Option<(Form, Vec<&'a str>)> {
        match shape {
            ValueShape::Count => None,
            ValueShape::One(form) => Some((form, vec![json])),
            ValueShape::Several(form) => {
                let mut items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
                if self.reader.dialect == Dialect::LastPlacement {
                    items.drain(..items.len().saturating_sub(1));
                }
                Some((form, items.into_iter().map(RawValue::get).collect()))
            }
        }
    }

    fn queens(&self, form: Form, json: &str, size: usize) -> Option<ReadQueens> {
        let value: Value = serde_json::from_str(json).ok()?;
        let (size, base, pairs): (_, _, Vec<_>) = match (form, &value) {
            (Form::Grid, Value::Array(rows)) => {
                let rows: Option<Vec<_>> = rows.iter().map(cells_of).collect();
                return queens_in_grid(rows?, self.reader.queen.as_deref(), self.reader.dialect);
            }
            (Form::Drawing, Value::String(text)) => {
                let claims = OutputReader::new(Task::One, &self.reader).read(text.as_bytes(), size);
                let [only] = claims.ok()?.placements.try_into().ok()?;
                return Some(only.value);
            }
            (Form::Columns(base), Value::Array(columns)) => {
                let has_size_first = self.reader.dialect == Dialect::SizedList;
                let columns = columns.get(usize::from(has_size_first)..)?;
                let pair = |(row, column)| Some([row, coordinate(column)?]);
                (columns.len(), base, (base..).zip(columns).map(pair).collect::<Option<_>>()?)
            }
            (Form::Pairs(base), Value::Array(pairs)) => {
                let pair = |pair: &Value| match pair.as_array()?.as_slice() {
                    [row, column] => Some([coordinate(row)?, coordinate(column)?]),
                    _ => None,
                };
                (size, base, pairs.iter().map(pair).collect::<Option<_>>()?)
            }
            (Form::Pairs(base), Value::Object(pairs)) => {
                let pair =
                    |(row, column): (&String, _)| Some([row.parse().ok()?, coordinate(column)?]);
                (size, base, pairs.iter().map(pair).collect::<Option<_>>()?)
            }
            _ => return None,
        };
        // A number below the base, such as -1, is a row with no queen.
        let from_zero =
            |number: i64| (number >= base).then(|| (number - base).min(i32::MAX.into()) as u32);
        let square = |&[first, second]: &[i64; 2]| {
            Some(self.reader.dialect.axes().square(from_zero(first)?, from_zero(second)?, size))
        };
        Some(ReadQueens::on_squares(size, pairs.iter().filter_map(square)))
    }
}

/// The forms that the dialect allows.
fn forms_of(dialect: Dialect) -> Vec<Form> {
    let is_open = !(dialect.is_for_grids() || dialect.is_for_lists() || dialect.is_for_pairs());
    let mut forms = Vec::from_iter((is_open || dialect.is_for_grids()).then_some(Form::Grid));
    for base in dialect.base().map_or(0..2, |base| base..base + 1).map(i64::from) {
        forms.extend((is_open || dialect.is_for_lists()).then_some(Form::Columns(base)));
        forms.extend((is_open || dialect.is_for_pairs()).then_some(Form::Pairs(base)));
    }
    [forms, vec![Form::Drawing]].concat()
}

fn coordinate(value: &Value) -> Option<i64> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    if value.is_null() { Some(-1) } else { whole }
}

/// The cells of a row that is a string, or a list of marks.
fn cells_of(row: &Value) -> Option<Vec<String>> {
    let cell = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
    match row {
        Value::Array(cells) => Some(cells.iter().map(cell).collect()),
        Value::String(row) if row.trim().contains(' ') && !row.contains("  ") => {
            Some(row.split_whitespace().map(String::from).collect())
        }
        Value::String(row) => Some(row.chars().map(String::from).collect()),
        _ => None,
    }
}

/// `None`, `False`, -1, an empty list, or a string that says so.
fn means_no_solution(json: &str, size: usize) -> bool {
    let is_denial = |text: String| {
        let claims = OutputReader::new(Task::One, &Reader::default()).read(text.as_bytes(), size);
        let denies = |claims: Claims| {
            !claims.denials.is_empty()
                && !claims.has_result()
                && claims.possible_placement.is_none()
        };
        text.trim().is_empty() || claims.is_ok_and(denies)
    };
    matches!(json, "null" | "false" | "-1" | "[]" | "[-1]" | "{}")
        || serde_json::from_str(json).is_ok_and(is_denial)
}
