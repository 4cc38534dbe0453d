//! How our JSON documents write their values.

use std::fmt::Display;

use serde::Serializer;

/// As a string, since the number may pass 2⁵³.
pub(crate) fn decimal<S: Serializer>(number: impl Display, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&number)
}
