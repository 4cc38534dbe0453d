//! Packs the starts that survive a queen into the first slots of each lane.
//!
//! Every plane moves its bits in the same way, so the moves are worked out once for each layer of
//! sixteen slots: squeeze the survivors to the low end of the word, turn the word so that they
//! follow those already packed, and add them to the layer or two in which they land.

use crate::block::{Block, Buffer};
use crate::lanes::Lanes;

/// Writes to `packed` the `planes` of `source`, with only the slots that are set in `alive`.
#[inline(always)]
pub(crate) fn pack<const N: usize>(
    source: &Block<N>,
    planes: &[usize],
    alive: &[Lanes<N>],
    squeezed: &mut Buffer<N>,
    packed: &mut Block<N>,
) {
    let mut survivors = Lanes::ZERO;
    for &layer in alive {
        // A slice has at most 9! starts for a lane, so this could only saturate if most survived.
        survivors = survivors.zip(layer, |sum, bits| sum.saturating_add(bits.count_ones() as u16));
    }
    let most = survivors.most();
    let depth = if most == u16::MAX { alive.len() } else { usize::from(most).div_ceil(16) };
    let out = packed.reshape(planes.len(), depth);
    if depth == 0 {
        return;
    }
    if depth == alive.len() {
        for ((out, layer), &alive) in
            out.chunks_exact_mut(planes.len()).zip(source.layers()).zip(alive)
        {
            for (out, &plane) in out.iter_mut().zip(planes) {
                *out = layer[plane] & alive;
            }
        }
        return;
    }
    out.fill(Lanes::ZERO);
    // Each lane's next free slot: its layer, and its bit.
    let (mut next_layer, mut next_bit) = (Lanes::ZERO, Lanes([1; N]));
    let squeezed = squeezed.room(planes.len());
    for (layer, &alive) in source.layers().zip(alive) {
        let squeeze = Squeeze::new(alive);
        let (here, spill) = squeeze.apply(alive).multiply(next_bit);
        let after = here.zip(next_bit, u16::wrapping_add);
        let filled = after.map(|bit| if bit == 0 { u16::MAX } else { 0 });
        let lowest =
            next_layer.zip(here, |layer, bits| if bits == 0 { u16::MAX } else { layer }).least();
        let end = next_layer.zip(spill, |layer, bits| layer.wrapping_add(1 + u16::from(bits != 0)));
        let end = end.zip(here, |layer, bits| if bits == 0 { 0 } else { layer }).most();
        // Left in a register, the factor is widened ahead of the loop, and the product gets slow.
        let factor = std::hint::black_box(&next_bit);
        for target in lowest..end {
            let only_in = |target| move |layer, bits| if layer == target { bits } else { 0 };
            let landing = next_layer.zip(here, only_in(target))
                | next_layer.zip(spill, only_in(target.wrapping_sub(1)));
            let out = out[usize::from(target) * planes.len()..]
                .iter_mut()
                .zip(squeezed.iter_mut())
                .zip(planes);
            if target == lowest {
                for ((out, squeezed), &plane) in out {
                    let (low, high) = squeeze.apply(layer[plane]).multiply(*factor);
                    *squeezed = low | high;
                    *out = *out | *squeezed & landing;
                }
            } else {
                out.for_each(|((out, squeezed), _)| *out = *out | *squeezed & landing);
            }
        }
        next_bit = after | spill.map(|bits| bits.wrapping_add(1)) & filled;
        next_layer = next_layer.zip(filled, u16::wrapping_sub);
    }
}

/// Moves chosen bits to the low end of each word, in steps of 1, 2, 4 and 8 places. This is the
/// parallel suffix method of Warren's "Hacker's Delight", section 7-4.
struct Squeeze<const N: usize> {
    chosen: Lanes<N>,
    moves: [Lanes<N>; 4],
}

impl<const N: usize> Squeeze<N> {
    #[inline(always)]
    fn new(chosen: Lanes<N>) -> Self {
        let mut moves = [Lanes::ZERO; 4];
        let (mut bits, mut gaps) = (chosen, !chosen << 1);
        for (step, moving) in moves.iter_mut().enumerate() {
            // A bit moves in this step if the number of gaps below it has that binary digit.
            let mut odd_gaps = gaps;
            for by in [1, 2, 4, 8] {
                odd_gaps = odd_gaps ^ odd_gaps << by;
            }
            *moving = bits & odd_gaps;
            bits = bits ^ *moving | *moving >> (1 << step);
            gaps = gaps & !odd_gaps;
        }
        Self { chosen, moves }
    }

    #[inline(always)]
    fn apply(&self, bits: Lanes<N>) -> Lanes<N> {
        let mut bits = bits & self.chosen;
        for step in 0..4 {
            let moving = bits & self.moves[step];
            bits = bits ^ moving | moving >> (1 << step);
        }
        bits
    }
}
