//! Memory for vectors.

use bytemuck::{Pod, Zeroable};

use crate::lanes::Lanes;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u64; 8]);

/// Vectors that never straddle a cache line. It only grows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Buffer<const N: usize>(Vec<CacheLine>);

impl<const N: usize> Buffer<N> {
    /// Room for this many vectors, with whatever it held.
    #[inline(always)]
    pub(crate) fn room(&mut self, vectors: usize) -> &mut [Lanes<N>] {
        let lines = (vectors * size_of::<Lanes<N>>()).div_ceil(size_of::<CacheLine>());
        if self.0.len() < lines {
            self.0.reserve_exact(lines - self.0.len());
            self.0.resize(lines, CacheLine::zeroed());
        }
        &mut bytemuck::cast_slice_mut(&mut self.0)[..vectors]
    }

    #[inline(always)]
    pub(crate) fn vectors(&self) -> &[Lanes<N>] {
        bytemuck::cast_slice(&self.0)
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}

/// The planes for N sets of even columns. A plane has a vector in each of `depth` layers, so a lane
/// holds up to 16 × `depth` starts. A slot that holds no start is clear in every plane.
#[derive(Clone, Debug, Default)]
pub(crate) struct Block<const N: usize> {
    pub(crate) depth: usize,
    planes: usize,
    /// Layer after layer.
    buffer: Buffer<N>,
}

impl<const N: usize> Block<N> {
    /// Makes room for this shape, and returns the room with whatever it held.
    #[inline(always)]
    pub(crate) fn reshape(&mut self, planes: usize, depth: usize) -> &mut [Lanes<N>] {
        (self.planes, self.depth) = (planes, depth);
        self.buffer.room(planes * depth)
    }

    /// One vector of each plane.
    #[inline(always)]
    pub(crate) fn layer(&self, index: usize) -> &[Lanes<N>] {
        &self.buffer.vectors()[index * self.planes..][..self.planes]
    }

    #[inline(always)]
    pub(crate) fn layers(&self) -> impl Iterator<Item = &[Lanes<N>]> {
        (0..self.depth).map(|index| self.layer(index))
    }

    pub(crate) fn bytes(&self) -> usize {
        self.buffer.bytes()
    }
}
