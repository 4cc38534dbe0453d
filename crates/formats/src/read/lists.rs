//! What lists of numbers mean: a column for each row, or a row and a column for each queen.

use nqueens_core::Square;

use super::numbers::HOLE;
use super::sheet::{Purpose, Reader, Shape};
use super::{Dialect, ReadError};

pub(super) type List<'a> = (&'a str, Vec<u32>);

/// `header` is a lone number that stands before the lists.
pub(super) fn shapes<'a>(
    reader: &mut Reader<'a>,
    lists: Vec<List<'a>>,
    header: Option<u32>,
) -> Result<Vec<(&'a str, Shape)>, ReadError> {
    let all_pairs = !lists.is_empty() && lists.iter().all(|(_, list)| list.len() == 2);
    let could_be_lists =
        reader.size == Some(2) || reader.size.is_none() && header.is_none() && lists.len() <= 2;
    if reader.dialect.is_for_pairs()
        || all_pairs && !could_be_lists && !reader.dialect.is_for_lists()
    {
        return pairs(reader, &lists, header);
    }
    let base = base(reader, lists.iter().map(|(at, list)| (*at, list.as_slice(), list.len())))?;
    let shape = |(at, mut list): List<'a>| {
        for number in list.iter_mut().filter(|number| **number != HOLE) {
            *number = match number.checked_sub(base) {
                Some(column) => column,
                None if reader.purpose == Purpose::Board => HOLE,
                None => {
                    return Err(reader.source.error(at, "this list counts from 1, and has a 0"));
                }
            };
        }
        let transposed = matches!(reader.dialect, Dialect::Columns | Dialect::Columns1);
        if !transposed && !list.contains(&HOLE) {
            return Ok((at, Shape::Columns(list)));
        }
        let square = |(index, &number): (usize, &u32)| {
            let (row, column) =
                if transposed { (number as usize, index) } else { (index, number as usize) };
            (number != HOLE).then_some(Square::new(row, column))
        };
        Ok((at, Shape::queens(list.len(), list.iter().enumerate().filter_map(square).collect())))
    };
    lists.into_iter().map(shape).collect()
}

/// Whether the numbers count from 0 or 1: only the first can have a 0, and only the second an n.
fn base<'a>(
    reader: &mut Reader<'_>,
    lists: impl Iterator<Item = (&'a str, &'a [u32], usize)>,
) -> Result<u32, ReadError> {
    if let Some(base) = reader.dialect.base() {
        return Ok(base);
    }
    let (mut from_zero, mut from_one, mut unsettled) = (None, None, None);
    for (at, list, size) in lists.filter(|(_, list, _)| list.iter().any(|&number| number != HOLE)) {
        let zeros = list.iter().filter(|&&number| number == 0).count();
        let could_be_holes = reader.purpose == Purpose::Board && zeros > 1;
        match (zeros > 0, list.contains(&(size as u32))) {
            (true, false) if !could_be_holes => from_zero.get_or_insert(at),
            (false, true) => from_one.get_or_insert(at),
            _ => unsettled.get_or_insert(at),
        };
    }
    let error = |at, message| {
        Err(reader.source.error(at, message).settled_by(&[Dialect::List, Dialect::List1]))
    };
    match (from_zero, from_one, unsettled) {
        (Some(_), Some(at), _) => error(at, "this list counts from 1, and another from 0"),
        (None, Some(_), _) => {
            reader.note("the numbers are read as counting from 1");
            Ok(1)
        }
        (None, None, Some(at)) if reader.purpose == Purpose::Board => {
            error(at, "the numbers may count from 0 or from 1")
        }
        (None, None, Some(_)) => {
            // It is no solution either way, so only the squares in the message depend on this.
            reader.note("the numbers may count from 0 or from 1, and are read as counting from 0");
            Ok(0)
        }
        _ => Ok(0),
    }
}

fn pairs<'a>(
    reader: &mut Reader<'a>,
    lists: &[List<'a>],
    header: Option<u32>,
) -> Result<Vec<(&'a str, Shape)>, ReadError> {
    let (source, count) = (reader.source, lists.len());
    if let Some((at, _)) = lists.iter().find(|(_, list)| list.len() != 2 || list.contains(&HOLE)) {
        return Err(source.error(at, "expected two numbers, for one queen"));
    }
    let first = lists.first().map_or(source.0, |(at, _)| at);
    let mut dialect = reader.dialect;
    if !dialect.is_for_pairs() && reader.purpose == Purpose::Board {
        let dialects = [
            Dialect::Pairs,
            Dialect::Pairs1,
            Dialect::Aizu,
            Dialect::Uva750,
            Dialect::KattisQueens,
        ];
        return Err(source
            .error(first, "pairs may give the row or the column first, from 0 or from 1")
            .settled_by(&dialects));
    }
    let size = match dialect {
        Dialect::Aizu | Dialect::Uva750
            if header != Some(count as u32) || dialect == Dialect::Uva750 && count != 1 =>
        {
            return Err(source.error(
                first,
                "expected the number of queens (one at UVa), and then a line for each",
            ));
        }
        Dialect::Aizu | Dialect::Uva750 => 8,
        _ if reader.purpose == Purpose::Output => reader.size.unwrap_or(count),
        _ => match header.map(|size| size as usize).or(reader.size) {
            Some(size) => size,
            None if reader.purpose == Purpose::Board => {
                return Err(ReadError::new("the pairs do not give the size of the board; give N"));
            }
            None => count,
        },
    };
    let numbers: Vec<_> = lists.iter().flat_map(|(_, list)| list).copied().collect();
    let base = base(reader, std::iter::once((first, numbers.as_slice(), size)))?;
    if !dialect.is_for_pairs() {
        // Whether queens attack each other is the same under any reading.
        dialect = if header == Some(count as u32) && base == 0 {
            Dialect::KattisQueens
        } else {
            Dialect::Pairs
        };
        reader.note(if dialect == Dialect::Pairs {
            "the pairs are read as `row column`"
        } else {
            "the pairs are read as `x y` from the bottom left, as at Kattis"
        });
    }
    let square = |(at, list): &List<'a>| {
        let [a, b] = [list[0], list[1]].map(|number| {
            number.checked_sub(base).map(|index| index as usize).filter(|&index| index < size)
        });
        let (a, b) = a
            .zip(b)
            .ok_or_else(|| source.error(at, format!("this queen is off a board of size {size}")))?;
        Ok(if dialect == Dialect::KattisQueens {
            Square::new(size - 1 - b, a)
        } else {
            Square::new(a, b)
        })
    };
    if lists.is_empty() {
        return Ok(if reader.purpose == Purpose::Output {
            Vec::new()
        } else {
            vec![(first, Shape::queens(size, Vec::new()))]
        });
    }
    let per_board = if reader.purpose == Purpose::Output { size.max(1) } else { count };
    let board = |lists: &[List<'a>]| {
        Ok((lists[0].0, Shape::queens(size, lists.iter().map(square).collect::<Result<_, _>>()?)))
    };
    lists.chunks(per_board).map(board).collect()
}
