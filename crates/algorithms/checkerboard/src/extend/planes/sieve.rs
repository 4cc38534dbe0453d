//! Packs the starts that suit a queen into fewer layers.
//!
//! Every lane has its own starts to keep, but they are the same in every plane. So the way that
//! each bit takes, its *route*, is worked out once, and then costs a dozen vector operations for
//! each layer of each plane. For one lane, with eight bits to a layer:
//!
//! ```text
//! two layers     a b c d e f g h    i j k l m n o p
//! suited         1 0 1 1 0 0 1 1    0 1 1 0 1 0 1 0
//! gathered       a c d g h . . .    j k m o . . . .     at the high end, in four stages
//! rotated        a c d g h . . .    o . . . . j k m     to where the layer before left off
//! packed         a c d g h j k m    o . . . . . . .
//! ```

use std::hint::black_box;
use std::ops::Range;

use nqueens_vectors::{Buffer, Kernel, LANE_BITS, Lanes, vectorise};

use super::squares::SquarePlanes;
use crate::geometry::{Set, members};
use crate::units::even_share;

/// A bit moves up by 1, 2, 4 and 8 places, or not, in as many stages.
const STAGES: usize = LANE_BITS.ilog2() as usize;

/// The most layers that are packed in one pass, which holds them in registers.
const MOST_TARGETS: usize = 4;

/// The way that the bits of one layer take.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
struct Route<const N: usize>([Lanes<N>; ROUTE_VECTORS]);

/// In a [`Route`], the bits that move in each stage come first. Then: the bits that are kept.
const SUITED: usize = STAGES;
/// The power of two by whose exponent the gathered bits are rotated.
const TURN: usize = SUITED + 1;
/// How many packed layers were begun before.
const BEGUN: usize = TURN + 1;
/// The rotated bits that go into the last of those layers.
const FILLING: usize = BEGUN + 1;
/// The rotated bits that begin a new one.
const SPILLING: usize = FILLING + 1;
/// The rotated bits that go into each layer of the present pass.
const TARGETS: usize = SPILLING + 1;
const ROUTE_VECTORS: usize = TARGETS + MOST_TARGETS;

/// Room for the routes.
#[derive(Default)]
pub(super) struct Sieve<const N: usize>(Buffer<N>);

impl<const N: usize> Sieve<N> {
    /// Fills `to` with the planes of the `free` squares, for the `suited` starts alone.
    pub(super) fn sift<K: Kernel<N>>(
        &mut self,
        kernel: K,
        from: &SquarePlanes<N>,
        suited: &[Lanes<N>],
        free: &[Set],
        to: &mut SquarePlanes<N>,
    ) {
        debug_assert_eq!(suited.len(), from.depth());
        let routes = bytemuck::cast_slice_mut(self.0.room(ROUTE_VECTORS * suited.len()));
        vectorise!(kernel, Sift, {
            let slots = fullest_lane(kernel, suited);
            if slots.div_ceil(K::SLOTS_PER_PART) == from.slots().div_ceil(K::SLOTS_PER_PART) {
                to.reshape(free.len(), from.slots());
                return mask(from, suited, free, to);
            }
            to.reshape(free.len(), slots);
            find_routes(kernel, suited, routes);
            let depth = to.depth();
            let passes = depth.div_ceil(MOST_TARGETS);
            for pass in 0..passes {
                let targets = even_share(depth, pass, passes);
                let sources = aim(routes, targets.clone());
                let pass = Pass { from, free, routes: &routes[sources.clone()], sources };
                match targets.len() {
                    1 => pass.pack::<K, 1>(kernel, to, targets.start),
                    2 => pass.pack::<K, 2>(kernel, to, targets.start),
                    3 => pass.pack::<K, 3>(kernel, to, targets.start),
                    _ => pass.pack::<K, MOST_TARGETS>(kernel, to, targets.start),
                }
            }
        });
    }
}

/// The most bits that one lane has set.
#[inline(always)]
fn fullest_lane<K: Kernel<N>, const N: usize>(kernel: K, plane: &[Lanes<N>]) -> usize {
    let mut counts = [0_u32; N];
    for part in 0..plane.len() * LANE_BITS / K::SLOTS_PER_PART {
        let ones = kernel.count_ones([kernel.part(plane, part)]);
        for (count, &ones) in counts.iter_mut().zip(&ones.0) {
            *count += u32::from(ones);
        }
    }
    counts.into_iter().fold(0, u32::max) as usize
}

/// Where packing would save nothing, the other starts are just cleared.
#[inline(always)]
fn mask<const N: usize>(
    from: &SquarePlanes<N>,
    suited: &[Lanes<N>],
    free: &[Set],
    to: &mut SquarePlanes<N>,
) {
    for (row, &free) in free.iter().enumerate() {
        for column in members(free) {
            let layers = from.plane(row, column).iter().zip(suited);
            for (target, (&layer, &suited)) in to.plane_mut(row, column).iter_mut().zip(layers) {
                *target = layer & suited;
            }
        }
    }
}

#[inline(always)]
fn find_routes<K: Kernel<N>, const N: usize>(
    kernel: K,
    suited: &[Lanes<N>],
    routes: &mut [Route<N>],
) {
    let mut turn = Lanes::splat(1);
    let mut begun = Lanes::ZERO;
    for (Route(route), &suited) in routes.iter_mut().zip(suited) {
        // A bit moves up by the number of gaps above it. Each stage finds one binary digit of that
        // number, as the parity of the gaps that are left (Warren, Hacker's Delight, "compress").
        let mut kept = suited;
        let mut gaps = !suited >> 1;
        for (stage, moves) in route[..STAGES].iter_mut().enumerate() {
            let mut is_odd = gaps;
            for doubling in 0..STAGES {
                is_odd = is_odd ^ is_odd >> (1 << doubling);
            }
            let leaving = kept & is_odd;
            let arriving = leaving << (1 << stage);
            *moves = if K::SELECTS_BITS { arriving } else { leaving };
            kept = kept ^ leaving | arriving;
            gaps = gaps & !is_odd;
        }
        let (spilling, filling) = kernel.multiply(kept, turn);
        route[SUITED] = suited;
        route[TURN] = turn;
        route[BEGUN] = begun;
        route[FILLING] = filling;
        route[SPILLING] = spilling;
        begun = begun.zip(spilling, |begun, spilling| begun.wrapping_add(spilling.min(1)));
        // The lowest of the gathered bits is the power of two that turns the next layer past them.
        turn = rotate(kernel, turn, kept.map(|kept| kept.wrapping_neg().max(1)));
    }
}

/// Rotates each lane up by the exponent of its power of two.
#[inline(always)]
fn rotate<const N: usize>(kernel: impl Kernel<N>, bits: Lanes<N>, power: Lanes<N>) -> Lanes<N> {
    let (low, high) = kernel.multiply(bits, power);
    low | high
}

/// Points the routes at these packed layers, and returns the layers whose bits go there.
#[inline(always)]
fn aim<const N: usize>(routes: &mut [Route<N>], targets: Range<usize>) -> Range<usize> {
    let mut sources = 0..0;
    for (source, Route(route)) in routes.iter_mut().enumerate() {
        let mut any = Lanes::ZERO;
        for (index, target) in targets.clone().enumerate().take(MOST_TARGETS) {
            let after = |layers: usize| {
                route[BEGUN].map(|begun| if begun == layers as u16 { u16::MAX } else { 0 })
            };
            let bits = route[SPILLING] & after(target) | route[FILLING] & after(target + 1);
            route[TARGETS + index] = bits;
            any = any | bits;
        }
        if any != Lanes::ZERO {
            sources = if sources.is_empty() { source } else { sources.start }..source + 1;
        }
    }
    sources
}

/// One pass over the planes, for a few packed layers.
struct Pass<'a, const N: usize> {
    from: &'a SquarePlanes<N>,
    free: &'a [Set],
    /// The layers to read, and their routes.
    sources: Range<usize>,
    routes: &'a [Route<N>],
}

impl<const N: usize> Pass<'_, N> {
    #[inline(always)]
    fn pack<K: Kernel<N>, const LAYERS: usize>(
        &self,
        kernel: K,
        to: &mut SquarePlanes<N>,
        first: usize,
    ) {
        // Hidden from the compiler, which would turn each multiplication into two operations.
        let factors: [Lanes<N>; STAGES] =
            black_box(std::array::from_fn(|stage| Lanes::splat((1 << (1 << stage)) - 1)));
        for (row, &free) in self.free.iter().enumerate() {
            for column in members(free) {
                let mut packed = [Lanes::ZERO; LAYERS];
                let layers = &self.from.plane(row, column)[self.sources.clone()];
                for (&layer, route) in layers.iter().zip(self.routes) {
                    let bits = rotate(kernel, route.gather::<K>(layer, &factors), route.0[TURN]);
                    for (target, packed) in packed.iter_mut().enumerate() {
                        *packed = *packed | bits & route.0[TARGETS + target];
                    }
                }
                to.plane_mut(row, column)[first..][..LAYERS].copy_from_slice(&packed);
            }
        }
    }
}

impl<const N: usize> Route<N> {
    /// Moves the suited bits of a layer to the high end. What lies below them is of no use.
    #[inline(always)]
    fn gather<K: Kernel<N>>(&self, mut bits: Lanes<N>, factors: &[Lanes<N>; STAGES]) -> Lanes<N> {
        if K::SELECTS_BITS {
            for stage in 0..STAGES {
                let arriving = self.0[stage];
                bits = bits & !arriving | bits << (1 << stage) & arriving;
            }
            return bits;
        }
        // A bit arrives at an empty place, so adding it 2^s − 1 times moves it up by s.
        bits = bits & self.0[SUITED];
        bits = bits.zip(bits & self.0[0], u16::wrapping_add);
        for (&leaving, &factor) in self.0[1..STAGES].iter().zip(&factors[1..]) {
            let moves = (bits & leaving).zip(factor, u16::wrapping_mul);
            bits = bits.zip(moves, u16::wrapping_add);
        }
        bits
    }
}
