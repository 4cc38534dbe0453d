//! Both methods of filling a table, and what happens when a count does not fit.

use std::sync::Arc;

use nqueens_conformance::published;
use nqueens_core::{Board, Cancel};
use nqueens_vectors::{Kernel, Lanes, on_each_kernel};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::engine::pace::Pace;
use crate::extend::method::Method;
use crate::extend::planes::MOST_ROWS;
use crate::extend::{Extender, Starts};
use crate::geometry::{Colour, Grid, LIGHT, Set, full, subsets};
use crate::product::plain;
use crate::starts::kept::Kept;
use crate::starts::slices;
use crate::units::Units;
use crate::units::division::Division;
use crate::worker::table::{CountTable, Entries};
use crate::worker::{Wanted, Worker};

/// A colour, and the lanes and entries of a table for it.
#[derive(Clone, Debug)]
struct Piece {
    grid: Grid,
    shade: usize,
    start_rows: Set,
    extension_rows: Set,
    lanes: Vec<Set>,
    entries: Vec<Set>,
}

impl Piece {
    fn colour(&self) -> Colour<'_> {
        let Self { shade, start_rows, extension_rows, .. } = *self;
        Colour { grid: &self.grid, shade, start_rows, extension_rows }
    }

    /// For each lane, the count of each entry, in a table that held `before` everywhere.
    fn fill<const N: usize>(
        &self,
        kernel: impl Kernel<N>,
        method: Method,
        before: u16,
    ) -> Vec<Vec<u16>> {
        let colour = self.colour();
        let cancel = Cancel::default();
        let mut entries = Entries::new(self.grid.odd_width());
        let places: Vec<_> = self.entries.iter().map(|&set| entries.add(set)).collect();
        let mut counts =
            vec![Lanes([before; N]); self.lanes.len().div_ceil(N) * entries.sets().len()];
        let mut table = CountTable { counts: &mut counts, entries: &entries };
        let mut extender = Extender::default();
        for slice in 0..slices(self.start_rows) {
            let starts = |lanes: &[Set]| {
                let lanes = lanes.iter().copied().map(Some);
                Arc::new(Starts::new(kernel, method, &colour, lanes, slice, &cancel).unwrap())
            };
            let groups: Vec<_> = self.lanes.chunks(N).map(starts).enumerate().collect();
            extender
                .extend(kernel, &colour, &groups, &mut table, &mut Pace::full(&cancel))
                .unwrap();
        }
        let counts_of = |lane: usize| {
            let group = table.group(lane / N);
            places.iter().map(|&entry| group[usize::from(entry)].0[lane % N]).collect()
        };
        (0..self.lanes.len()).map(counts_of).collect()
    }

    /// Holds every method that can fill the table, on every kernel, to plain recursion.
    fn check(&self, before: u16) {
        fn check<const N: usize>(
            kernel: impl Kernel<N>,
            piece: &Piece,
            method: Method,
            before: u16,
            expected: &[Vec<u16>],
        ) {
            assert_eq!(piece.fill(kernel, method, before), expected, "{method:?}, {N} lanes");
        }
        let plain = |lane, entry| {
            let count = plain::placements(&self.colour(), lane, entry) + u128::from(before);
            count.try_into().unwrap_or(u16::MAX)
        };
        let counts_of =
            |&lane: &Set| self.entries.iter().map(|&entry| plain(lane, entry)).collect();
        let expected: Vec<_> = self.lanes.iter().map(counts_of).collect();
        let rows = self.extension_rows.count_ones() as usize;
        if rows <= MOST_ROWS {
            on_each_kernel!(check(self, Method::Planes, before, &expected));
        }
        if rows > 0 {
            on_each_kernel!(check(self, Method::Batches, before, &expected));
        }
    }
}

fn set(width: usize, members: usize) -> impl Strategy<Value = Set> + Clone {
    let bits = subsequence(Vec::from_iter(0..width), members);
    bits.prop_map(|bits| bits.iter().map(|bit| 1 << bit).sum())
}

/// A large grid, on which about one square in eight is closed, or none.
fn grids() -> impl Strategy<Value = Grid> {
    let sparse = any::<[Set; 3]>().prop_map(|[a, b, c]| a & b & c);
    let closed = prop::option::of(prop::collection::vec(sparse, 64));
    (prop_oneof![2 => 28..=32_usize, 1 => 20..=27_usize], closed).prop_map(|(size, closed)| {
        let mut grid = Grid::plain(size);
        for (open, closed) in
            grid.open.as_flattened_mut().iter_mut().zip(closed.unwrap_or_default())
        {
            *open &= !closed;
        }
        grid
    })
}

/// A few rows of a large grid. The number of lanes is around a vector's width, and the starts range
/// from none to several batches.
fn pieces() -> impl Strategy<Value = Piece> {
    let rows = prop_oneof![
        4 => (0..=6_usize, 0..=4_usize),
        2 => (0..=5_usize, Just(5_usize)),
        1 => (0..=2_usize, Just(6_usize)),
    ];
    let lanes = select(vec![0, 1, 15, 16, 17, 31, 32, 33]);
    (grids(), 0..2_usize, rows, lanes).prop_flat_map(
        |(grid, shade, (starts, extensions), lanes)| {
            let widths = [grid.rows.div_ceil(2), grid.rows / 2];
            let rows = (set(widths[shade], starts), set(widths[1 - shade], extensions));
            let lanes = prop::collection::vec(set(widths[0], starts), lanes);
            let entries = prop::collection::vec(set(widths[1], extensions), 1..4);
            (rows, lanes, entries).prop_map(
                move |((start_rows, extension_rows), lanes, entries)| Piece {
                    grid: grid.clone(),
                    shade,
                    start_rows,
                    extension_rows,
                    lanes,
                    entries,
                },
            )
        },
    )
}

proptest! {
    #![proptest_config(super::seeded(60))]

    #[test]
    fn pieces_of_the_largest_boards_count_right(
        piece in pieces(),
        before in prop_oneof![3 => Just(0), 1 => Just(65_500_u16)],
    ) {
        piece.check(before);
    }
}

fn light_piece(size: usize, start_rows: Set, extension_rows: Set) -> Piece {
    let (lanes, entries) = (vec![start_rows], vec![extension_rows]);
    Piece { grid: Grid::plain(size), shade: LIGHT, start_rows, extension_rows, lanes, entries }
}

#[test]
fn slices_add_up_to_the_whole_list() {
    let piece = Piece {
        lanes: vec![full(10) | 0x8000],
        entries: vec![0x4000],
        ..light_piece(32, 0xf0ef, 0x8000)
    };
    assert_eq!(slices(piece.start_rows), 110);
    piece.check(0);
}

#[test]
fn many_rows_are_extended() {
    for rows in 7..=11 {
        light_piece(2 * rows + 2, 1, full(rows)).check(0);
    }
}

/// These have enough starts for the sieve to pack many layers into several, once, twice and thrice.
#[test]
fn deep_planes_survive_the_sieve() {
    let start_rows = 0b1100_0101_0011;
    for extension_rows in [0b1100_1001_0011, 0b1110_0010_0111, 0b1111_0000_1111] {
        let lanes = subsets(full(12), 6).into_iter().step_by(400).collect();
        let entries = vec![0b1100_0000_0011 | extension_rows];
        let piece = Piece { lanes, entries, ..light_piece(24, start_rows, extension_rows) };
        assert!(piece.lanes.iter().any(|&lane| plain::placements(
            &piece.colour(),
            lane,
            extension_rows
        ) > 0));
        piece.check(0);
    }
}

fn check_low_ceiling<const N: usize>(kernel: impl Kernel<N>, size: usize, step: usize) {
    let division = Division::new(&Board::new(size).unwrap()).unwrap();
    let kept = Kept::new(&division);
    let cancel = Cancel::default();
    let total = |ceiling| {
        let mut worker = Worker::default();
        worker.ceiling = ceiling;
        let count = |unit| {
            let unit = division.unit(unit);
            let pace = &mut Pace::full(&cancel);
            worker.count(kernel, &unit, &kept, Wanted::Solutions, pace).unwrap().solutions
        };
        (0..division.units()).step_by(step).map(count).sum::<u128>()
    };
    let expected = if step == 1 { published::total(size).unwrap() } else { total(u16::MAX) };
    assert_eq!(total(3), expected);
}

#[test]
fn counts_at_the_ceiling_are_made_again() {
    on_each_kernel!(check_low_ceiling(12, 1));
    on_each_kernel!(check_low_ceiling(13, 1));
    // A few units of the smallest board that is folded.
    on_each_kernel!(check_low_ceiling(18, 200));
}
