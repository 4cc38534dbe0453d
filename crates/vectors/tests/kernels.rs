//! Each operation, on each kernel that this CPU can run, against a plain twin.

use nqueens_vectors::{Kernel, LANE_BITS, Lanes, MOST_PARTS, on_each_kernel};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn vectors<const N: usize>(words: &[u16], count: usize) -> Vec<Lanes<N>> {
    let vector = |index| Lanes(std::array::from_fn(|lane| words[(index * N + lane) % words.len()]));
    (0..count).map(vector).collect()
}

fn check_count_ones<K: Kernel<N>, const N: usize>(kernel: K, words: &[u16]) {
    fn check<K: Kernel<N>, const N: usize, const PARTS: usize>(kernel: K, words: &[u16]) {
        let plane = vectors(words, PARTS);
        let is_set = |lane: usize, slot: usize| {
            plane[slot / LANE_BITS].0[lane] >> (LANE_BITS - 1 - slot % LANE_BITS) & 1
        };
        let ones = |lane| (0..PARTS * K::SLOTS_PER_PART).map(|slot| is_set(lane, slot)).sum();
        let parts: [_; PARTS] = std::array::from_fn(|part| kernel.part(&plane, part));
        assert_eq!(kernel.count_ones(parts), Lanes(std::array::from_fn(ones)));
    }
    check::<K, N, 1>(kernel, words);
    check::<K, N, 2>(kernel, words);
    check::<K, N, 3>(kernel, words);
    check::<K, N, 4>(kernel, words);
    check::<K, N, MOST_PARTS>(kernel, words);
}

fn check_compress<const N: usize>(kernel: impl Kernel<N>, words: &[u16], keep: &[u16], at: usize) {
    const UNTOUCHED: u16 = 7;
    let keep = vectors::<N>(keep, 1)[0];
    for count in 1..=4 {
        let vectors = vectors(words, count);
        let mut out = vec![[UNTOUCHED; 100]; count];
        let kept = kernel.compress(keep, &vectors, &mut out, at);
        for (vector, out) in vectors.iter().zip(&out) {
            let expected = (0..N).filter(|&lane| keep.0[lane] != 0).map(|lane| vector.0[lane]);
            assert_eq!(out[at..at + kept], Vec::from_iter(expected));
            assert!(out[..at].iter().chain(&out[at + N..]).all(|&word| word == UNTOUCHED));
        }
    }
}

fn check_look_up<const N: usize>(kernel: impl Kernel<N>, table: &[u16; 16], words: &[u16]) {
    let indices = vectors::<N>(words, 1)[0].map(|word| word % 16);
    assert_eq!(kernel.look_up(table, indices), indices.map(|index| table[usize::from(index)]));
}

fn words() -> impl Strategy<Value = Vec<u16>> {
    let sparse = any::<[u16; 3]>().prop_map(|[a, b, c]| a & b & c);
    let word = prop_oneof![any::<u16>(), sparse, Just(0), Just(u16::MAX), 65_500..=u16::MAX];
    prop::collection::vec(word, 1..200)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn count_ones_counts_the_first_slots_of_each_lane(words in words()) {
        on_each_kernel!(check_count_ones(&words));
    }

    #[test]
    fn compress_keeps_the_chosen_lanes_in_order(words in words(), keep in words(), at in 0..=68_usize) {
        on_each_kernel!(check_compress(&words, &keep, at));
    }

    #[test]
    fn look_up_reaches_the_whole_table(table: [u16; 16], words in words()) {
        on_each_kernel!(check_look_up(&table, &words));
    }
}
