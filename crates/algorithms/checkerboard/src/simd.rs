use std::fmt;
use std::str::FromStr;

/// A code path. All give the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simd {
    /// Safe Rust for any target.
    Portable,
    /// x86-64 with AVX2, BMI1 and POPCNT.
    Avx2,
    /// The same with AVX-512 F, BW, BITALG, VBMI and VBMI2, as on Ice Lake, Zen 4 and later.
    Avx512,
}

/// Why a code path cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimdError {
    /// No path has this name.
    #[error("the code paths are portable, avx2 and avx512")]
    Unknown,
    /// The CPU lacks the instructions.
    #[error("this CPU cannot run the {0} path; the best that it has is {best}", best = Simd::best())]
    Unavailable(Simd),
}

impl Simd {
    /// Every path, slowest first.
    pub const EVERY: &[Self] = &[Self::Portable, Self::Avx2, Self::Avx512];

    /// The paths that this CPU can run, slowest first.
    pub fn available() -> impl DoubleEndedIterator<Item = Self> {
        Self::EVERY.iter().copied().filter(|simd| simd.is_available())
    }

    /// The fastest path that this CPU can run.
    pub fn best() -> Self {
        Self::available().next_back().unwrap_or(Self::Portable)
    }

    /// Whether this CPU can run the path.
    pub(crate) fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        match self {
            Self::Portable => true,
            Self::Avx2 => nqueens_vectors::Avx2::detect().is_some(),
            Self::Avx512 => nqueens_vectors::Avx512::detect().is_some(),
        }
        #[cfg(not(target_arch = "x86_64"))]
        matches!(self, Self::Portable)
    }

    /// The name for `--simd`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Simd {
    type Err = SimdError;

    fn from_str(name: &str) -> Result<Self, SimdError> {
        Self::EVERY.iter().copied().find(|simd| simd.name() == name).ok_or(SimdError::Unknown)
    }
}
