//! Each part, on each kernel that this CPU can run, against a plain twin.

mod division;
mod product;
mod tables;

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, ..Default::default() }
}
