//! Published counts, for checking only. No solver depends on this crate outside its tests.
//!
//! A-numbers are sequences at <https://oeis.org>.

/// A000170 up to n = 27. The last two were announced on GitHub in 2026 and are in no reviewed
/// paper that we know: n = 28 by peterallenwebb/pnqueens and SergeyChere/colorsplit-nqueens, which
/// agree, and n = 29 by pnqueens alone.
const TOTAL: [u128; 30] = [
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
    2_564_269_152_506_723_832,
    28_898_919_943_828_158_328,
];

/// A002562, after the one class of the empty board.
const UNIQUE: [u128; 28] = [
    1,
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1_787,
    9_233,
    45_752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
    4_878_666_808,
    39_333_324_973,
    336_376_244_042,
    3_029_242_658_210,
    28_439_272_956_934,
    275_986_683_743_434,
    2_789_712_466_510_289,
    29_363_495_934_315_694,
];

/// A036464, A047659, A061994 and A108792: 2, 3, 4 and 5 queens on boards of size 1 to 8.
const FEWER_QUEENS: [[u128; 8]; 4] = [
    [0, 0, 8, 44, 140, 340, 700, 1288],
    [0, 0, 0, 24, 204, 1024, 3628, 10320],
    [0, 0, 0, 2, 82, 982, 7002, 34568],
    [0, 0, 0, 0, 10, 248, 4618, 46736],
];

/// The number of solutions, where it is known.
pub fn total(size: usize) -> Option<u128> {
    TOTAL.get(size).copied()
}

/// The number of solutions up to rotation and reflection, where it is known.
pub fn unique(size: usize) -> Option<u128> {
    UNIQUE.get(size).copied()
}

/// The ways to place 2 to 5 queens on a board of size 1 to 8.
pub fn with_queens(size: usize, queens: usize) -> Option<u128> {
    FEWER_QUEENS.get(queens.checked_sub(2)?)?.get(size.checked_sub(1)?).copied()
}
