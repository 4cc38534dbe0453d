//! Reads records, and makes tables and exports.

pub(crate) mod agreement;
pub(crate) mod csv;
pub(crate) mod speed;
pub(crate) mod table;
pub(crate) mod units;
