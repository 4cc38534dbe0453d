//! The pieces still to search, and the solutions that wait for them.

use std::collections::{BTreeMap, BTreeSet};

use crate::search::{SearchPiece, SearchPosition, Yield};

/// About what it costs to hold some solutions, apart from their own bytes.
const BYTES_TO_FILE: usize = 128;

pub(crate) struct Agenda {
    waiting: BTreeMap<SearchPosition, SearchPiece>,
    under_way: BTreeSet<SearchPosition>,
    /// The solutions of each turn, by the position where it began.
    held: BTreeMap<SearchPosition, Vec<u8>>,
    held_bytes: usize,
    most_held_bytes: usize,
}

impl Agenda {
    pub(crate) fn new(whole: Option<SearchPiece>, most_held_bytes: usize) -> Self {
        Self {
            waiting: whole.into_iter().map(by_position).collect(),
            under_way: BTreeSet::new(),
            held: BTreeMap::new(),
            held_bytes: 0,
            most_held_bytes,
        }
    }

    /// The earliest piece that nobody has. When too much is held, it is given out only if
    /// everything else waits for it.
    pub(crate) fn take_piece(&mut self) -> Option<SearchPiece> {
        let first = self.waiting.keys().next();
        if self.held_bytes >= self.most_held_bytes && first != self.front() {
            return None;
        }
        let (position, piece) = self.waiting.pop_first()?;
        self.under_way.insert(position);
        Some(piece)
    }

    pub(crate) fn hand_in(&mut self, piece: SearchPiece, Yield { solutions, rest, .. }: Yield) {
        self.under_way.remove(&piece.position);
        self.waiting.extend(rest.into_iter().map(by_position));
        if !solutions.is_empty() {
            self.held_bytes += solutions.capacity() + BYTES_TO_FILE;
            self.held.insert(piece.position, solutions);
        }
    }

    /// The next solutions of the list, if the search has come that far.
    pub(crate) fn take_solutions(&mut self) -> Option<Vec<u8>> {
        if self.held.keys().next() != self.front() {
            return None;
        }
        let (_, solutions) = self.held.pop_first()?;
        self.held_bytes -= solutions.capacity() + BYTES_TO_FILE;
        Some(solutions)
    }

    /// How far the list has been passed on; `None` once it all has.
    pub(crate) fn front(&self) -> Option<&SearchPosition> {
        let firsts = [self.waiting.keys().next(), self.under_way.first(), self.held.keys().next()];
        firsts.into_iter().flatten().min()
    }
}

fn by_position(piece: SearchPiece) -> (SearchPosition, SearchPiece) {
    (piece.position.clone(), piece)
}

#[cfg(test)]
mod tests {
    use nqueens_core::Board;

    use super::*;
    use crate::search::{Portions, WantedOutput, WaveSearch};
    use crate::wave::{Path, Wave};

    const MOST_HELD: usize = 4096;

    /// A search whose turns end after one queen or one small wave.
    fn search() -> WaveSearch {
        let portions = Portions { squares_in_a_wave: 30, effort_in_a_turn: 1, ..Portions::USUAL };
        WaveSearch::new(&Board::new(12).unwrap(), WantedOutput::Every, portions)
    }

    fn take_turn(agenda: &mut Agenda, search: &WaveSearch, piece: SearchPiece) {
        let found = search.take_turn(&piece, &mut Wave::new(Path::Portable));
        agenda.hand_in(piece, found);
    }

    fn work_while_allowed(agenda: &mut Agenda, search: &WaveSearch) {
        while let Some(piece) = agenda.take_piece() {
            take_turn(agenda, search, piece);
        }
    }

    #[test]
    fn the_search_waits_while_nobody_takes_the_solutions() {
        let search = search();
        let mut agenda = Agenda::new(search.whole(), MOST_HELD);
        work_while_allowed(&mut agenda, &search);
        assert!((MOST_HELD..2 * MOST_HELD).contains(&agenda.held_bytes), "{}", agenda.held_bytes);
        while agenda.take_solutions().is_some() {}
        assert_eq!(agenda.held_bytes, 0);
    }

    #[test]
    fn a_slow_thread_holds_the_list_back_and_cannot_block_it() {
        let search = search();
        let mut agenda = Agenda::new(search.whole(), MOST_HELD);
        let whole = agenda.take_piece().unwrap();
        take_turn(&mut agenda, &search, whole);

        let slow = agenda.take_piece().unwrap();
        work_while_allowed(&mut agenda, &search);
        assert_eq!(agenda.take_solutions(), None);

        take_turn(&mut agenda, &search, slow);
        assert!(agenda.held_bytes >= MOST_HELD && agenda.take_piece().is_some());
    }
}
