//! Each part, on each kernel that this CPU can run, against a plain twin.

use nqueens_conformance::published;
use nqueens_core::{Board, Cancel};
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

use crate::block::{Block, Buffer};
use crate::extend::Extender;
use crate::geometry::{Colour, Set, full, members};
use crate::kernels::{Kernel, Pair, Portable};
use crate::lanes::Lanes;
use crate::pace::Pace;
use crate::starts::{Starts, slices};
use crate::tail::Table;
use crate::worker::{Kept, Worker};
use crate::{Division, pack, plain};

macro_rules! on_each_kernel {
    ($check:ident($($argument:expr),*)) => {
        $check(Portable, $($argument),*);
        #[cfg(target_arch = "x86_64")]
        {
            if let Some(kernel) = crate::kernels::Avx2::detect() {
                $check(kernel, $($argument),*);
            }
            if let Some(kernel) = crate::kernels::Avx512::detect() {
                $check(kernel, $($argument),*);
                $check(kernel.without_bitalg(), $($argument),*);
            }
        }
    };
}

fn vectors<const N: usize>(words: &[u16]) -> impl Iterator<Item = Lanes<N>> {
    (0..).map(|vector| Lanes(std::array::from_fn(|lane| words[(vector * N + lane) % words.len()])))
}

fn check_tally<const N: usize>(kernel: impl Kernel<N>, words: &[u16], pairs: &[Pair]) {
    fn check<const N: usize, const LAYERS: usize>(
        kernel: impl Kernel<N>,
        words: &[u16],
        pairs: &[Pair],
    ) {
        let planes: Vec<Lanes<N>> = vectors(words).take(4 * LAYERS).collect();
        let planes = planes.as_chunks::<LAYERS>().0;
        let mut table: Vec<Lanes<N>> = vectors(words).skip(5).take(3).collect();
        let mut expected = table.clone();
        for (pair, lane) in pairs.iter().flat_map(|pair| (0..N).map(move |lane| (pair, lane))) {
            for (upper, lower) in
                planes[usize::from(pair.upper)].iter().zip(planes[usize::from(pair.lower)])
            {
                let entry = &mut expected[usize::from(pair.entry)].0[lane];
                *entry = entry.saturating_add((upper.0[lane] & lower.0[lane]).count_ones() as u16);
            }
        }
        kernel.tally(planes, pairs, &mut table);
        assert_eq!(table, expected);
    }
    check::<N, 1>(kernel, words, pairs);
    check::<N, 2>(kernel, words, pairs);
    check::<N, 3>(kernel, words, pairs);
    check::<N, 4>(kernel, words, pairs);
}

fn check_pack<const N: usize>(
    kernel: impl Kernel<N>,
    words: &[u16],
    survivors: &[u16],
    depth: usize,
) {
    let (mut source, mut packed) = (Block::<N>::default(), Block::default());
    source
        .reshape(3, depth)
        .iter_mut()
        .zip(vectors(words))
        .for_each(|(slot, vector)| *slot = vector);
    let alive: Vec<Lanes<N>> = vectors(survivors).take(depth).collect();
    // Plane 0 marks the slots in use, as it does in a search.
    source.reshape(3, depth).iter_mut().step_by(3).for_each(|slot| *slot = !Lanes::ZERO);
    kernel.vectorise(
        #[inline(always)]
        || pack::pack(&source, &[0, 2], &alive, &mut Buffer::default(), &mut packed),
    );
    for lane in 0..N {
        let bits = |plane: Lanes<N>, chosen: Lanes<N>| {
            members(chosen.0[lane]).map(move |slot| plane.0[lane] >> slot & 1)
        };
        let expected: Vec<_> =
            source.layers().zip(&alive).flat_map(|(layer, &alive)| bits(layer[2], alive)).collect();
        let found: Vec<_> = packed.layers().flat_map(|layer| bits(layer[1], layer[0])).collect();
        assert_eq!(found, expected);
        assert!(packed.layers().all(|layer| layer[1].0[lane] & !layer[0].0[lane] == 0));
    }
}

/// Fills a table for `odd_columns` alone, and holds each lane to plain recursion.
fn check_piece<const N: usize>(
    kernel: impl Kernel<N>,
    colour: &Colour,
    lanes: &[Set],
    odd_columns: Set,
) {
    let cancel = Cancel::default();
    let mut place = vec![u16::MAX; 1 << 16];
    place[usize::from(odd_columns)] = 0;
    let mut counts = vec![Lanes::<N>::ZERO; lanes.len().div_ceil(N)];
    let mut extender = Extender::default();
    for slice in 0..slices(colour.start_rows) {
        let starts = Starts::new(colour, lanes, slice, &cancel).unwrap();
        let mut table = Table { counts: &mut counts, sets: 1, place: &place, flip: 0 };
        extender
            .extend(
                kernel,
                colour,
                &starts.blocks,
                &mut table,
                &mut Pace { cancel: &cancel, thinning: None },
            )
            .unwrap();
    }
    for (lane, &even_columns) in lanes.iter().enumerate() {
        let expected = plain::placements(colour, even_columns, odd_columns).min(u16::MAX.into());
        assert_eq!(u128::from(counts[lane / N].0[lane % N]), expected, "lane {lane}");
    }
}

fn check_low_ceiling<const N: usize>(kernel: impl Kernel<N>, size: usize) {
    let division = Division::new(&Board::new(size).unwrap()).unwrap();
    let (mut worker, kept) = (Worker::default(), Kept::new(&division));
    worker.ceiling = 3;
    let pace = &mut Pace { cancel: &Cancel::default(), thinning: None };
    let count =
        |unit| worker.count(kernel, &division.unit(unit), &kept, false, pace).unwrap().solutions;
    assert_eq!(Some((0..division.units()).map(count).sum()), published::total(size));
}

fn words() -> impl Strategy<Value = Vec<u16>> {
    let sparse = any::<[u16; 3]>().prop_map(|[a, b, c]| a & b & c);
    prop::collection::vec(
        prop_oneof![any::<u16>(), sparse, Just(0), Just(u16::MAX), 65_500..=u16::MAX],
        1..200,
    )
}

fn set(width: usize, members: usize) -> impl Strategy<Value = Set> + Clone {
    subsequence((0..width).collect::<Vec<_>>(), members)
        .prop_map(|bits| bits.iter().map(|bit| 1 << bit).sum())
}

/// A few rows of one of the largest boards, with any number of lanes around a vector's width.
fn thinned_pieces() -> impl Strategy<Value = (Colour, Vec<Set>, Set)> {
    let shape = prop_oneof![4 => (0..=6_usize, 0..=4_usize), 1 => (0..=6_usize, Just(5_usize)), 1 => (0..=2_usize, Just(6_usize))];
    let lanes = prop::sample::select(vec![0, 1, 15, 16, 17, 31, 32, 33]);
    (28..=32_usize, 0..2_usize, shape, lanes).prop_flat_map(
        |(size, parity, (starts, extensions), lanes)| {
            let widths = [size.div_ceil(2), size / 2];
            let colour = (set(widths[parity], starts), set(widths[1 - parity], extensions))
                .prop_map(move |(start_rows, extension_rows)| Colour {
                    size,
                    parity,
                    start_rows,
                    extension_rows,
                });
            (
                colour,
                prop::collection::vec(set(widths[0], starts), lanes),
                set(widths[1], extensions),
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn tally_counts_bits_and_saturates(words in words(), pairs in prop::collection::vec((0..4_u16, 0..4_u16, 0..3_u16), 0..9)) {
        let pairs: Vec<_> = pairs.into_iter().map(|(upper, lower, entry)| Pair { upper, lower, entry }).collect();
        on_each_kernel!(check_tally(&words, &pairs));
    }

    #[test]
    fn pack_keeps_the_survivors_in_order(words in words(), survivors in words(), depth in 0..12_usize) {
        on_each_kernel!(check_pack(&words, &survivors, depth));
    }

    #[test]
    fn pieces_of_the_largest_boards_count_right((colour, lanes, odd_columns) in thinned_pieces()) {
        on_each_kernel!(check_piece(&colour, &lanes, odd_columns));
    }
}

#[test]
fn slices_add_up_to_the_whole_list() {
    let colour =
        Colour { size: 32, parity: 0, start_rows: 0xf0ff ^ 0x0010, extension_rows: 0x8000 };
    assert_eq!(slices(colour.start_rows), 110);
    on_each_kernel!(check_piece(&colour, &[full(10) | 0x8000], 0x4000));
}

#[test]
fn entries_at_the_ceiling_are_counted_again() {
    for size in [12, 13] {
        on_each_kernel!(check_low_ceiling(size));
    }
}

/// Stored runs rely on this, at sizes whose units take too long to count in a test.
#[test]
fn the_sets_of_each_unit_never_change() {
    let mut digest = 0_u64;
    for size in 0..=32 {
        let division = Division::new(&Board::new(size).unwrap()).unwrap();
        for unit in (0..100).map(|step| division.unit(division.units() * step / 100)) {
            let (rows, columns) = (unit.odd_rows.clone(), unit.even_columns.clone());
            let sets =
                [&[unit.even_rows], &unit.family.odd[rows], &unit.family.even[columns]].concat();
            digest = sets
                .iter()
                .fold(digest, |digest, &set| digest.wrapping_mul(31).wrapping_add(set.into()));
        }
    }
    assert_eq!(digest, 0);
}
