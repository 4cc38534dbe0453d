//! The linked lists of an exact cover problem in which every option covers four items.

/// An item's node heads its list. An option's four nodes lie side by side from a multiple of four,
/// so they need no links between them.
#[derive(Clone, Copy)]
struct Node {
    above: u32,
    below: u32,
    item: u32,
}

pub(crate) struct Links {
    nodes: Vec<Node>,
    /// The options of each item, plus [`COVERED`] while it is covered.
    lengths: Vec<i16>,
    first_option: u32,
    required: usize,
}

/// More than any line has squares.
const COVERED: i16 = 1 << 14;

impl Links {
    /// Of the items `0..items`, those in `0..required` must be covered and the rest may be.
    pub(crate) fn new(
        required: usize,
        items: usize,
        options: impl Iterator<Item = [usize; 4]>,
    ) -> Self {
        let first_option = items.next_multiple_of(4) as u32;
        let mut links = Self {
            nodes: (0..first_option).map(|item| Node { above: item, below: item, item }).collect(),
            lengths: vec![0; items],
            first_option,
            required,
        };
        for item in options.flatten() {
            let above = links.nodes[item].above;
            links.nodes.push(Node { above, below: item as u32, item: item as u32 });
            links.relink_node(links.nodes.len() as u32 - 1);
        }
        links
    }

    /// The first required item with the fewest options, if any is left. Going through all the
    /// lengths, many to an instruction, is quicker than following Knuth's ring of those left.
    pub(crate) fn shortest_item(&self) -> Option<u32> {
        let lengths = &self.lengths[..self.required];
        let least = lengths.iter().copied().fold(COVERED, i16::min);
        let item = lengths.iter().position(|&length| length == least);
        item.filter(|_| least < COVERED).map(|item| item as u32)
    }

    /// The options of an item that is not covered.
    pub(crate) fn length(&self, item: u32) -> u32 {
        self.lengths[item as usize] as u32
    }

    pub(crate) fn below(&self, node: u32) -> u32 {
        self.nodes[node as usize].below
    }

    /// The number of the option that a node belongs to.
    pub(crate) fn option(&self, node: u32) -> usize {
        (node - self.first_option) as usize / 4
    }

    /// Takes an item out, and its options out of every other item's list.
    pub(crate) fn cover(&mut self, item: u32) {
        self.lengths[item as usize] += COVERED;
        let mut node = self.below(item);
        while node != item {
            siblings(node).for_each(|sibling| self.unlink_node(sibling));
            node = self.below(node);
        }
    }

    /// Undoes [`cover`](Self::cover), in exactly the reverse order.
    pub(crate) fn uncover(&mut self, item: u32) {
        let mut node = self.nodes[item as usize].above;
        while node != item {
            siblings(node).rev().for_each(|sibling| self.relink_node(sibling));
            node = self.nodes[node as usize].above;
        }
        self.lengths[item as usize] -= COVERED;
    }

    /// Covers the other three items of a node's option.
    pub(crate) fn cover_others(&mut self, node: u32) {
        siblings(node).for_each(|sibling| self.cover(self.nodes[sibling as usize].item));
    }

    pub(crate) fn uncover_others(&mut self, node: u32) {
        siblings(node).rev().for_each(|sibling| self.uncover(self.nodes[sibling as usize].item));
    }

    fn unlink_node(&mut self, node: u32) {
        let Node { above, below, item } = self.nodes[node as usize];
        self.nodes[above as usize].below = below;
        self.nodes[below as usize].above = above;
        self.lengths[item as usize] -= 1;
    }

    fn relink_node(&mut self, node: u32) {
        let Node { above, below, item } = self.nodes[node as usize];
        self.nodes[above as usize].below = node;
        self.nodes[below as usize].above = node;
        self.lengths[item as usize] += 1;
    }
}

fn siblings(node: u32) -> impl DoubleEndedIterator<Item = u32> {
    (1..4).map(move |other| node ^ other)
}
