//! Positions on a sheet.

use std::cmp::Ordering;

use super::attacks::QueensOnLines;
use super::{Moves, Position};
use nqueens_render::board::{Diagram, Ground, Mark, Sheet, TextLayout, every_square};

impl Position {
    /// The board with its attacks, or with its moves if it has those.
    pub fn sheet(&self) -> Sheet {
        Self::sheet_of(std::slice::from_ref(self))
    }

    /// Several on one sheet.
    pub fn sheet_of(positions: &[Self]) -> Sheet {
        let mut diagrams: Vec<_> = positions.iter().map(Self::diagram).collect();
        let title = match positions {
            [position] => format!("n = {}: {}", position.size, position.headline()),
            _ => {
                for ((diagram, position), number) in diagrams.iter_mut().zip(positions).zip(1..) {
                    diagram.caption = format!("Board {number}: {}", position.headline());
                }
                let solutions = positions.iter().filter(|position| position.valid).count();
                format!("{} boards, {solutions} of them solved", positions.len())
            }
        };
        let mut preface = Vec::new();
        if positions.iter().any(|position| position.moves.is_some()) {
            preface.push(
                "A number is the pairs that are left if the queen of its row moves there.".into(),
            );
        }
        Sheet { title, preface, diagrams, text_layout: TextLayout::Annotated }
    }

    fn headline(&self) -> String {
        match self.pairs {
            _ if self.valid => "a solution".into(),
            0 => "no attacks, not solved".into(),
            1 => "1 attacking pair".into(),
            pairs => format!("{pairs} attacking pairs"),
        }
    }

    fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::of(&self.board);
        for &queen in &self.queens {
            diagram[queen].mark = Mark::Queen;
            if self.board.fixed().binary_search(&queen).is_ok() {
                diagram[queen].ground = Ground::Given;
            }
        }
        for queen in QueensOnLines::through(&self.queens).attacked() {
            diagram[queen].mark = Mark::AttackedQueen;
        }
        diagram.attacks.clone_from(&self.attacks);
        diagram.notes = self.faults.iter().map(|fault| sentence(fault)).collect();
        if (self.attacks.len() as u64) < self.pairs {
            diagram.notes.push(format!("Only {} of the pairs are shown.", self.attacks.len()));
        }
        if let Some(moves) = &self.moves {
            draw_moves(moves, self.pairs, &mut diagram);
        }
        diagram
    }
}

fn draw_moves(moves: &Moves, pairs_now: u64, diagram: &mut Diagram) {
    for square in every_square(diagram.size) {
        if let Some(pairs) = moves.pairs_after[square.row][square.column] {
            diagram[square].mark = Mark::Number(pairs);
        }
    }
    for &square in &moves.best_moves {
        diagram[square].ground = Ground::Best;
    }
    let Some(best) = moves.best_pairs else { return };
    diagram.notes.push(match moves.best_moves.len() {
        1 => format!("The best move leaves {best}."),
        ties => format!("The {ties} best moves each leave {best}."),
    });
    match best.cmp(&pairs_now) {
        _ if pairs_now == 0 => {}
        Ordering::Less => {}
        Ordering::Equal => diagram.notes.push("None is better: only sideways moves go on.".into()),
        Ordering::Greater => diagram.notes.push("All are worse: hill climbing is stuck.".into()),
    }
}

fn sentence(fault: &str) -> String {
    let (first, rest) = fault.split_at(1);
    format!("{}{rest}.", first.to_uppercase())
}
