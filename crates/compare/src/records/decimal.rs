//! Counts and seeds are decimal strings in JSON, because they can pass 2⁵³.

use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub(super) mod optional {
    use super::*;

    pub fn serialize<S: Serializer>(
        number: &Option<impl ToString>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        number.as_ref().map(ToString::to_string).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, Number: FromStr<Err = ParseIntError>>(
        from: D,
    ) -> Result<Option<Number>, D::Error> {
        let digits = Option::<String>::deserialize(from)?;
        digits.map(|digits| digits.parse().map_err(D::Error::custom)).transpose()
    }
}

pub(super) mod list {
    use super::*;

    pub fn serialize<S: Serializer>(numbers: &[u64], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(numbers.iter().map(u64::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u64>, D::Error> {
        let list = Vec::<String>::deserialize(from)?;
        list.iter().map(|digits| digits.parse().map_err(D::Error::custom)).collect()
    }
}
