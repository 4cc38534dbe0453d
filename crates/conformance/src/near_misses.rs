//! Placements for a function that says whether no two queens attack.

use nqueens_core::{Attack, Dice, Line, Square};

const SOLUTIONS: usize = 3;
/// The squares that one search may try, since the attack that it wants may be impossible.
const EFFORT: usize = 20_000;
/// How many placements with two faults are drawn, to find some whose faults cancel.
const DRAWS: usize = 500;

/// A few solutions, and near misses. Some misses have a single attacking pair: along a column and
/// along both diagonals, at every distance, and in the first rows, the last rows and two at random.
/// Others have two repeated columns, which cancel in the sum of the columns. The same
/// size and seed give the same placements. It is for sizes up to about 16.
pub fn placements_to_validate(size: usize, seed: u64) -> Vec<Vec<u32>> {
    let mut dice = Dice::new(seed.wrapping_add(size as u64));
    let mut placements: Vec<_> =
        (0..SOLUTIONS).filter_map(|_| search(size, &[], &mut dice)).collect();
    let mut pairs: Vec<_> =
        (0..size).flat_map(|lower| (0..lower).map(move |upper| [upper, lower])).collect();
    for line in [Line::Column, Line::Falling, Line::Rising] {
        let chance = dice.below(size.max(1));
        for order in 0..3 {
            pairs.sort_by_key(|&[upper, lower]| {
                [
                    (lower, upper),
                    (size - upper, size - lower),
                    ((upper + chance) % size, lower.abs_diff(chance)),
                ][order]
            });
            placements
                .extend(pairs.iter().find_map(|&rows| search(size, &[(rows, line)], &mut dice)));
        }
        for distance in 1..size {
            let mut apart = pairs.iter().filter(|[upper, lower]| lower - upper == distance);
            placements.extend(apart.find_map(|&rows| search(size, &[(rows, line)], &mut dice)));
        }
    }
    let has_usual_sum =
        |columns: &Vec<u32>| 2 * columns.iter().sum::<u32>() as usize == size * (size - 1);
    let two_faults = (0..DRAWS).filter(|_| size >= 4).filter_map(|_| {
        let mut attack = || (pairs[dice.below(pairs.len())], Line::Column);
        search(size, &[attack(), attack()], &mut dice)
    });
    placements.extend(two_faults.filter(has_usual_sum).take(2));
    // On some small boards no miss is near, but these have attacks along one kind of line all the same.
    let columns = || 0..size as u32;
    placements.extend([columns().collect(), columns().rev().collect(), vec![0; size]]);
    let mut seen = std::collections::HashSet::new();
    placements.retain(|columns| seen.insert(columns.clone()));
    placements
}

/// A placement whose only attacks are those between these rows along these lines.
fn search(size: usize, attacks: &[([usize; 2], Line)], dice: &mut Dice) -> Option<Vec<u32>> {
    let offsets: Vec<_> = (0..size).map(|_| dice.below(size)).collect();
    let is_as_wanted = |columns: &[usize], column: usize| {
        let row = columns.len();
        columns.iter().enumerate().all(|(upper, &above)| {
            let found = Attack::between(Square::new(upper, above), Square::new(row, column));
            let wanted = attacks.iter().find(|(rows, _)| *rows == [upper, row]);
            found.map(|found| found.line) == wanted.map(|&(_, line)| line)
        })
    };
    let mut columns = Vec::new();
    let mut tried = vec![0];
    for _ in 0..EFFORT {
        let row = columns.len();
        if row == size {
            return Some(columns.into_iter().map(|column| column as u32).collect());
        } else if tried[row] == size {
            tried.pop();
            columns.pop()?;
            continue;
        }
        let column = (offsets[row] + tried[row]) % size;
        tried[row] += 1;
        if is_as_wanted(&columns, column) {
            columns.push(column);
            tried.push(0);
        }
    }
    None
}

#[test]
fn every_direction_has_a_miss_with_no_other_attack() {
    for size in 6..=12 {
        let attacks = |columns: &Vec<u32>| -> Vec<Line> {
            let queen = |row: usize| Square::new(row, columns[row] as usize);
            let pairs = (0..size).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
            pairs
                .filter_map(|(upper, lower)| {
                    Some(Attack::between(queen(upper), queen(lower))?.line)
                })
                .collect()
        };
        let found: Vec<_> = placements_to_validate(size, 0).iter().map(attacks).collect();
        for wanted in [vec![], vec![Line::Column], vec![Line::Falling], vec![Line::Rising]] {
            assert!(found.contains(&wanted), "n = {size}: {wanted:?}");
        }
    }
}

#[test]
fn a_validator_with_a_gap_is_caught() {
    for size in 6..=10 {
        let passes = |columns: &Vec<u32>, is_seen: &dyn Fn(usize, Line) -> bool| {
            let queen = |row: usize| Square::new(row, columns[row] as usize);
            let mut pairs = (0..size).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
            pairs.all(|(upper, lower)| {
                Attack::between(queen(upper), queen(lower))
                    .is_none_or(|attack| !is_seen(lower - upper, attack.line))
            })
        };
        let mut misses = placements_to_validate(size, 0);
        misses.retain(|columns| !passes(columns, &|_, _| true));
        for skipped in 1..size {
            assert!(
                misses.iter().any(|miss| passes(miss, &|distance, _| distance != skipped)),
                "n = {size}, {skipped}"
            );
        }
        let has_usual_sum =
            |miss: &&Vec<u32>| 2 * miss.iter().sum::<u32>() as usize == size * (size - 1);
        let fools_a_sum = misses
            .iter()
            .filter(has_usual_sum)
            .any(|miss| passes(miss, &|_, line| line != Line::Column));
        assert!(fools_a_sum || size < 8, "n = {size}");
    }
}
