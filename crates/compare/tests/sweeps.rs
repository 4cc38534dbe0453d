//! From what is typed after `-s` to the names of solvers.

use nqueens_compare::{SweepError, expand_sweeps};

fn expand(lists: &[&str]) -> Result<Vec<String>, SweepError> {
    expand_sweeps(lists, |word| ["a", "b"].contains(&word))
}

#[test]
fn each_combination_is_named_as_if_typed_alone() {
    let names = expand(&["b,a:x=1,2:y=p, q,b:z=3", "a:x=1:y=p"]).unwrap();
    assert_eq!(names, ["b", "a:x=1:y=p", "a:x=1:y=q", "a:x=2:y=p", "a:x=2:y=q", "b:z=3"]);
}

#[test]
fn only_what_follows_an_option_in_the_same_list_is_a_value() {
    assert_eq!(expand(&["a,7"]).unwrap(), ["a", "7"]);
    assert_eq!(expand(&["a:x=1", "7"]).unwrap(), ["a:x=1", "7"]);
    assert_eq!(expand(&["a:x=1,y=2"]).unwrap(), ["a:x=1", "y=2"]);
}

#[test]
fn a_sweep_has_a_limit_and_a_thousand_is_not_two_values() {
    let values = |count: u32| Vec::from_iter((1..=count).map(|value| value.to_string())).join(",");
    let sweep = |count| expand(&[&format!("a:x={}:y={}", values(10), values(count))]);
    assert_eq!(sweep(20).unwrap().len(), 200);
    assert_eq!(sweep(21), Err(SweepError::TooMany("a".into())));
    assert_eq!(expand(&["a:x=10,000"]), Err(SweepError::Thousands("000".into())));
}
