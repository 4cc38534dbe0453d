//! A placement that is shown twice, in two layouts, is one claim.

use std::collections::HashSet;

use nqueens_core::Symmetry;

use super::layouts::list::is_permutation;
use super::queens::ReadQueens;
use super::sheet::{FoundPlacement, Layout};

fn style(found: &FoundPlacement) -> (Layout, bool) {
    (found.layout, found.origin.is_bracketed)
}

pub(super) fn has_several_layouts(found: &[FoundPlacement]) -> bool {
    found.iter().any(|other| style(other) != style(&found[0]))
}

/// For each placement, whether it only shows another again. Twice in one layout is twice.
pub(super) fn find(found: &[FoundPlacement], queens: &[ReadQueens]) -> Vec<bool> {
    let mut indices: Vec<_> = (0..found.len()).collect();
    indices.sort_by_key(|&index| style(&found[index]));
    let mut groups: Vec<_> =
        indices.chunk_by(|&a, &b| style(&found[a]) == style(&found[b])).collect();
    // The fullest layout is kept. A picture leaves no doubt about which is the row.
    groups.sort_by_key(|group| {
        (group.len(), found[group[0]].layout.is_picture(), usize::MAX - group[0])
    });
    let kept = groups.pop().unwrap_or_default();
    let mut is_repeat = vec![false; found.len()];
    for group in groups {
        // A program may list the row of each column, and then draw the board.
        let is_image = |symmetry: Symmetry, (&first, &second): (&usize, &usize)| {
            let [first, second] = [first, second].map(|index| queens[index].columns());
            first
                .filter(|columns| columns.contains(&0) && is_permutation(columns))
                .map(|first| symmetry.placement(first))
                .is_some_and(|image| Some(&image[..]) == second)
        };
        let is_turned = |symmetry| kept.iter().zip(group).all(|pair| is_image(symmetry, pair));
        let are_images = group.len() == kept.len() && Symmetry::ALL.into_iter().any(is_turned);
        let mut unmatched: HashSet<_> = kept.iter().map(|&index| queens[index].spots()).collect();
        for &index in group {
            is_repeat[index] = are_images || unmatched.remove(queens[index].spots());
        }
    }
    is_repeat
}
