//! The attacks among any queens, found line by line, since a full board has too many pairs to try.

use std::collections::BTreeMap;

use nqueens_core::{Attack, Square};

/// The queens of each row, column and diagonal that holds more than one.
pub(super) struct QueensOnLines(Vec<Vec<Square>>);

impl QueensOnLines {
    pub(super) fn through(queens: &[Square]) -> Self {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for &queen in queens {
            let Square { row, column } = queen;
            let numbers = [row, column, row + column, row.wrapping_sub(column)];
            for direction_and_number in numbers.into_iter().enumerate() {
                lines.entry(direction_and_number).or_default().push(queen);
            }
        }
        Self(lines.into_values().filter(|queens| queens.len() > 1).collect())
    }

    pub(super) fn pairs(&self) -> u64 {
        self.0.iter().map(|queens| queens.len() as u64).map(|count| count * (count - 1) / 2).sum()
    }

    /// Up to `most` of the pairs, in reading order.
    pub(super) fn attacks(&self, most: usize) -> Vec<Attack> {
        let pairs = self.0.iter().flat_map(|queens| {
            queens.iter().enumerate().flat_map(move |(index, &second)| {
                queens[..index].iter().filter_map(move |&first| Attack::between(first, second))
            })
        });
        let mut attacks: Vec<_> = pairs.take(most).collect();
        attacks.sort_unstable_by_key(|attack| (attack.first, attack.second));
        attacks
    }

    /// Each queen that is attacked, perhaps several times.
    pub(super) fn attacked(&self) -> impl Iterator<Item = Square> {
        self.0.iter().flatten().copied()
    }
}
