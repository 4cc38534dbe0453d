//! A vector as a plain array. Every operation is inlined, so that the compiler can use the
//! instructions of whichever [`Kernel`](crate::Kernel) calls it.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use bytemuck::{Pod, Zeroable};

/// The bits in one lane of a vector.
pub const LANE_BITS: usize = u16::BITS as usize;

/// A vector of N lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Lanes<const N: usize>(pub [u16; N]);

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([0; N]);

    #[inline(always)]
    pub fn splat(word: u16) -> Self {
        Self([word; N])
    }

    #[inline(always)]
    pub fn largest(self) -> u16 {
        self.0.into_iter().fold(0, u16::max)
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..N {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn map(self, operation: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |lane, _| operation(lane))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $right:ty, |$a:ident, $b:ident| $body:expr) => {
        impl<const N: usize> $trait<$right> for Lanes<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $right) -> Self {
                let $a = self;
                $body
            }
        }
    };
}

operator!(BitAnd, bitand, Self, |a, b| a.zip(b, u16::bitand));
operator!(BitOr, bitor, Self, |a, b| a.zip(b, u16::bitor));
operator!(BitXor, bitxor, Self, |a, b| a.zip(b, u16::bitxor));
operator!(Shl, shl, u32, |a, by| a.map(|lane| lane.wrapping_shl(by)));
operator!(Shr, shr, u32, |a, by| a.map(|lane| lane.wrapping_shr(by)));

impl<const N: usize> Not for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(u16::not)
    }
}
