use std::fmt;
use std::sync::Arc;

/// The column of each row's queen. It is stored, or it is a formula that takes no memory.
///
/// Nothing is checked: a placement may be wrong, and [`verify_placement`](crate::verify_placement)
/// says whether it is.
#[derive(Clone)]
pub struct Placement(Source);

#[derive(Clone)]
enum Source {
    Stored(Vec<u32>),
    Formula(usize, Arc<dyn Fn(usize) -> u32 + Send + Sync>),
}

impl Placement {
    /// A placement of `rows` rows whose columns are worked out when they are read.
    pub fn from_fn(rows: usize, column: impl Fn(usize) -> u32 + Send + Sync + 'static) -> Self {
        Self(Source::Formula(rows, Arc::new(column)))
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        match &self.0 {
            Source::Stored(columns) => columns.len(),
            Source::Formula(rows, _) => *rows,
        }
    }

    /// The columns, top row first.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        (0..self.rows()).map(|row| match &self.0 {
            Source::Stored(columns) => columns[row],
            Source::Formula(_, column) => column(row),
        })
    }

    /// The columns, stored.
    pub fn to_vec(&self) -> Vec<u32> {
        self.columns().collect()
    }
}

impl From<Vec<u32>> for Placement {
    fn from(columns: Vec<u32>) -> Self {
        Self(Source::Stored(columns))
    }
}

impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        self.columns().eq(other.columns())
    }
}

impl Eq for Placement {}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.columns()).finish()
    }
}
