//! The count of each task, and of each unit.

use std::ops::Range;
use std::sync::Arc;

use nqueens_checkerboard::backend::Backend;
use nqueens_checkerboard::{Checkerboard, Grid, LARGEST, Unit, Units, terms};
use nqueens_checkerboard_gpu_kernel::SMALLEST_STACK;
use nqueens_conformance::random_board;
use nqueens_core::{Board, Cancel, Square};

use super::division;
use crate::cards::middle_units;
use crate::emulator::Emulator;
use crate::launch::KernelLaunch;

fn emulated(launch: &KernelLaunch, warps: u32) -> u128 {
    let sums = Emulator { warps }.run(launch, None, &Cancel::default()).unwrap();
    launch.count(&sums).unwrap().unwrap()
}

/// A unit that is cut down to its last Ro and its first few Ce.
struct FewTasks {
    units: Arc<dyn Units>,
    even_columns: usize,
}

impl Units for FewTasks {
    fn grid(&self) -> &Grid {
        self.units.grid()
    }

    fn numbers_by_family(&self) -> Vec<Range<u64>> {
        self.units.numbers_by_family()
    }

    fn total(&self) -> u64 {
        self.units.total()
    }

    fn unit(&self, number: u64) -> Unit<'_> {
        let mut unit = self.units.unit(number);
        unit.odd_rows.start = unit.odd_rows.end - 1;
        unit.even_columns.end =
            unit.even_columns.end.min(unit.even_columns.start + self.even_columns);
        unit
    }
}

/// Holds a unit against `checkerboard`, both folded and not, and gives its count.
fn compare(units: &Arc<dyn Units>, number: u64, warps: u32) -> u128 {
    let cpu = Checkerboard::default().counter(units.clone()).unwrap();
    let expected = cpu.count(number, &Cancel::default()).unwrap();
    let size = units.grid().rows;
    for fold in [true, false].into_iter().take(2 - size % 2) {
        let count = emulated(&KernelLaunch::new(&units.unit(number), fold), warps);
        assert_eq!(count, expected, "n = {size}, unit {number}, {warps} warps, folded: {fold}");
    }
    expected
}

#[test]
fn every_unit_of_a_small_board_has_its_count() {
    for size in 0..=14 {
        let units: Arc<dyn Units> = Arc::new(division(size));
        for number in 0..units.total() {
            compare(&units, number, 1 + number as u32 % 4);
        }
    }
}

#[test]
fn every_unit_of_a_constrained_board_has_its_count() {
    for (size, seed) in (1..=13).flat_map(|size| (0..8).map(move |seed| (size, seed))) {
        for units in terms(&random_board(size, seed).unwrap()).unwrap() {
            for number in 0..units.total() {
                compare(&units, number, 1 + seed as u32 % 3);
            }
        }
    }
}

/// Since the first task agrees, and the first two together, each of them does.
#[test]
fn single_tasks_have_their_counts_at_every_size() {
    for size in 15..=LARGEST {
        let units: Arc<dyn Units> = Arc::new(division(size));
        let families = units.numbers_by_family();
        let largest = families.iter().max_by_key(|numbers| numbers.end - numbers.start).unwrap();
        let number = (largest.start + largest.end) / 2;
        let mut total = 0;
        for even_columns in 1..=if size < 29 { 2 } else { 1 } {
            let tasks: Arc<dyn Units> = Arc::new(FewTasks { units: units.clone(), even_columns });
            total += compare(&tasks, number, [2, 3, 7, 24][size % 4]);
        }
        assert!(size < 20 || total > 0, "the tasks of n = {size} have no solutions");
    }
}

/// Fixed queens make a large board quick, and leave gaps in its rows and columns.
#[test]
fn a_wide_board_with_fixed_queens_has_its_counts() {
    for size in [23, 29, 31, 32] {
        let queens = (0..size - 13).map(|row| Square::new(row, (2 * row + 1) % (size | 1)));
        let board = Board::new(size).unwrap().with_fixed(queens.take(size / 2)).unwrap();
        let units = &terms(&board).unwrap()[0];
        for step in 0..10 {
            compare(units, units.total() * step / 10, 2);
        }
    }
}

#[test]
fn the_smallest_stack_gives_the_same_counts() {
    let division = division(18);
    for number in middle_units(&division) {
        let mut unit = division.unit(number);
        unit.odd_rows.start = unit.odd_rows.end - 1;
        let mut launch = KernelLaunch::new(&unit, true);
        let expected = emulated(&launch, 1);
        launch.parameters.stack_capacity = SMALLEST_STACK;
        assert_eq!(emulated(&launch, 2), expected);
    }
}
