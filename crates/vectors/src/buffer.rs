//! Memory for vectors.

use bytemuck::{Pod, Zeroable};

use crate::lanes::Lanes;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u64; 8]);

/// Vectors that never straddle a cache line. It only grows.
#[derive(Clone, Debug, Default)]
pub struct Buffer<const N: usize>(Vec<CacheLine>);

impl<const N: usize> Buffer<N> {
    /// Room for this many vectors, with whatever it held. New room holds zeros.
    #[inline(always)]
    pub fn room(&mut self, vectors: usize) -> &mut [Lanes<N>] {
        let lines = (vectors * size_of::<Lanes<N>>()).div_ceil(size_of::<CacheLine>());
        if self.0.len() < lines {
            self.0.reserve_exact(lines - self.0.len());
            self.0.resize(lines, CacheLine::zeroed());
        }
        &mut bytemuck::cast_slice_mut(&mut self.0)[..vectors]
    }

    #[inline(always)]
    pub fn vectors(&self) -> &[Lanes<N>] {
        bytemuck::cast_slice(&self.0)
    }

    #[inline(always)]
    pub fn vectors_mut(&mut self) -> &mut [Lanes<N>] {
        bytemuck::cast_slice_mut(&mut self.0)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}
