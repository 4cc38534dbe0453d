//! Which choices are counted, and with what weight.

use std::collections::BTreeMap;

use nqueens_core::Board;

use crate::geometry::{Set, members};
use crate::units::Units;
use crate::units::division::Division;

/// The rows and the columns of the light queens, a bit for each.
type Split = (u32, u32);

fn lines(even: Set, odd: Set) -> u32 {
    let bits = |set, parity| members(set).map(move |index| 1_u32 << (2 * index + parity));
    bits(even, 0).chain(bits(odd, 1)).sum()
}

/// Every split in which each row of a colour can have a column of that colour.
fn every_split(size: usize) -> impl Iterator<Item = Split> {
    const EVEN_LINES: u32 = 0x5555_5555;
    let all = (1_u32 << size) - 1;
    let sizes = |lines: u32| [EVEN_LINES, !EVEN_LINES].map(|kind| (lines & kind).count_ones());
    let splits = (0..=all).flat_map(move |rows| (0..=all).map(move |columns| (rows, columns)));
    splits.filter(move |&(rows, columns)| {
        let [dark_in_even_columns, dark_in_odd_columns] = sizes(columns ^ all);
        sizes(rows) == sizes(columns)
            && sizes(rows ^ all) == [dark_in_odd_columns, dark_in_even_columns]
    })
}

/// The least of the splits that the eight symmetries turn this one into.
fn least_image(size: usize, mut split: Split) -> Split {
    let all = (1_u32 << size) - 1;
    let mut least = split;
    for _ in 0..4 {
        let (rows, columns) = split;
        let mirrored = columns.reverse_bits() >> (32 - size);
        // For even n the mirror turns the light queens into dark ones.
        let mirror =
            if size.is_multiple_of(2) { (rows ^ all, mirrored ^ all) } else { (rows, mirrored) };
        // A mirror and then a transpose make a quarter turn.
        split = (mirror.1, mirror.0);
        least = least.min(mirror).min(split);
    }
    least
}

#[test]
fn the_weights_of_like_splits_add_up_to_their_number() {
    for size in 1..=12 {
        let mut expected = BTreeMap::new();
        for split in every_split(size) {
            *expected.entry(least_image(size, split)).or_insert(0) += 1;
        }
        let division = Division::new(&Board::new(size).unwrap()).unwrap();
        let mut weights = BTreeMap::new();
        for unit in (0..division.units()).map(|number| division.unit(number)) {
            let family = unit.family;
            let first_tie = unit.weights.first_tied_odd_columns().unwrap_or(usize::MAX);
            for odd_rows in unit.odd_rows.clone() {
                let rows = lines(unit.even_rows, family.odd_rows[odd_rows]);
                let of_rows = unit.weights.of_rows(unit.even_rows, odd_rows);
                for even in unit.even_columns.clone() {
                    let even_set = family.even_columns[even];
                    for odd in unit.odd_columns.clone() {
                        let split = (rows, lines(even_set, family.odd_columns[odd]));
                        let of_columns = unit.weights.of_columns(even_set, even, odd >= first_tie);
                        *weights.entry(least_image(size, split)).or_insert(0) +=
                            of_rows * of_columns;
                    }
                }
            }
        }
        assert_eq!(weights, expected, "n = {size}");
    }
}

/// Stored runs rely on this, at sizes whose units take too long to count in a test.
#[test]
fn the_sets_of_each_unit_never_change() {
    let mut digest = 0_u64;
    for size in 0..=32 {
        let division = Division::new(&Board::new(size).unwrap()).unwrap();
        for unit in (0..100).map(|step| division.unit(division.units() * step / 100)) {
            let odd_rows = &unit.family.odd_rows[unit.odd_rows];
            let even_columns = &unit.family.even_columns[unit.even_columns];
            for &set in [&[unit.even_rows], odd_rows, even_columns].concat().iter() {
                digest = digest.wrapping_mul(31).wrapping_add(set.into());
            }
        }
    }
    assert_eq!(digest, 1_012_728_893_278_618_726);
}
