//! How new boards come about: at random, by crossover, and by mutation.

use nqueens_core::Dice;

use crate::recipe::Crossover;

impl Crossover {
    pub(crate) fn random_board(self, size: usize, dice: &mut Dice) -> Vec<usize> {
        match self {
            Self::CutAndFill => {
                let mut columns: Vec<_> = (0..size).collect();
                dice.shuffle(&mut columns);
                columns
            }
            Self::OnePoint => (0..size).map(|_| dice.below(size)).collect(),
        }
    }

    /// The columns of `first` before the cut, and the rest from `second`.
    pub(crate) fn cross(self, first: &[usize], second: &[usize], cut: usize) -> Vec<usize> {
        let head = &first[..cut];
        match self {
            Self::CutAndFill => {
                let mut is_in_head = vec![false; first.len()];
                for &column in head {
                    is_in_head[column] = true;
                }
                let tail = second.iter().filter(|&&column| !is_in_head[column]);
                head.iter().chain(tail).copied().collect()
            }
            Self::OnePoint => [head, &second[cut..]].concat(),
        }
    }

    /// A swap keeps a permutation one, but could never bring back a column that a board has lost.
    pub(crate) fn mutate(self, columns: &mut [usize], dice: &mut Dice) {
        let size = columns.len();
        match self {
            Self::CutAndFill => {
                let rows = dice.several_below(2, size);
                columns.swap(rows[0], rows[1]);
            }
            Self::OnePoint => {
                let row = dice.below(size);
                columns[row] = dice.below(size);
            }
        }
    }
}

#[test]
fn a_child_has_the_head_of_one_parent_and_the_order_or_the_tail_of_the_other() {
    let (mother, father) = ([1, 3, 5, 2, 0, 4], [5, 3, 0, 1, 2, 4]);
    assert_eq!(Crossover::CutAndFill.cross(&mother, &father, 3), [1, 3, 5, 0, 2, 4]);
    assert_eq!(Crossover::CutAndFill.cross(&father, &mother, 3), [5, 3, 0, 1, 2, 4]);
    assert_eq!(Crossover::OnePoint.cross(&mother, &father, 3), [1, 3, 5, 1, 2, 4]);
}
