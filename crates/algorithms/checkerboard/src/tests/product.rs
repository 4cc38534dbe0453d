//! Sums of products.

use nqueens_vectors::{Kernel, Lanes, on_each_kernel};
use proptest::prelude::*;

use crate::product::Sums;

fn check_sums<const N: usize>(kernel: impl Kernel<N>, pairs: &[[[u16; 32]; 2]]) {
    let [light, dark] = [0, 1].map(|shade| {
        let vector =
            |pair: &[[u16; 32]; 2]| Lanes::<N>(std::array::from_fn(|lane| pair[shade][lane]));
        Vec::from_iter(pairs.iter().map(vector))
    });
    let length = pairs.len() as u16;
    let entries: Vec<_> = (0..length).map(|entry| [entry, length - 1 - entry]).collect();
    let sums = Sums::of(kernel, &light, &dark, &entries);
    for lane in 0..N {
        let pairs = light.iter().zip(dark.iter().rev());
        let sum: u64 = pairs.map(|(a, b)| u64::from(a.0[lane]) * u64::from(b.0[lane])).sum();
        assert_eq!(sums.low.0[lane], sum as u16);
        assert_eq!(sums.high.0[lane], (sum >> u16::BITS).try_into().unwrap_or(u16::MAX));
    }
}

fn vector() -> impl Strategy<Value = [u16; 32]> + Clone {
    prop::array::uniform(prop_oneof![any::<u16>(), 0..300_u16, 65_500..=u16::MAX])
}

proptest! {
    #![proptest_config(super::seeded(100))]

    #[test]
    fn sums_of_products_are_exact_or_saturated(pairs in prop::collection::vec([vector(), vector()], 0..6)) {
        on_each_kernel!(check_sums(&pairs));
    }
}
