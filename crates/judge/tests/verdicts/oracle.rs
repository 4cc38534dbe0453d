//! The solutions of small boards, by a search that shares no code with the product.

use std::sync::LazyLock;

/// All solutions, in order, for a size up to 7.
pub fn solutions(size: usize) -> Vec<Vec<u32>> {
    static KNOWN: LazyLock<Vec<Vec<Vec<u32>>>> = LazyLock::new(|| (0..=7).map(search).collect());
    KNOWN[size].clone()
}

fn search(size: usize) -> Vec<Vec<u32>> {
    let mut all = vec![Vec::new()];
    for _ in 0..size {
        let longer = |start: &Vec<u32>| {
            let extended = (0..size as u32).map(|column| [start, &[column][..]].concat());
            extended.filter(|columns| is_peaceful(columns)).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all
}

fn is_peaceful(columns: &[u32]) -> bool {
    let attacks = |upper: usize, lower: usize| {
        [0, lower - upper].contains(&(columns[upper].abs_diff(columns[lower]) as usize))
    };
    (0..columns.len()).all(|lower| (0..lower).all(|upper| !attacks(upper, lower)))
}

pub fn is_solution(columns: &[u32], size: usize) -> bool {
    let is_on_board = columns.iter().all(|&column| (column as usize) < size);
    columns.len() == size && is_on_board && is_peaceful(columns)
}
