//! Reads records, and makes tables and exports.

pub(crate) mod agreement;
pub(crate) mod speed;
