//! The sheet to hand out, and its key.

use super::{Clues, Puzzle, Puzzles};
use crate::position::queens_of;
use nqueens_render::board::{Diagram, Ground, Mark, Sheet, TextLayout};

impl Puzzles {
    /// The questions. As text, a sheet of one puzzle reads back as a board.
    pub fn sheet(&self) -> Sheet {
        let rule = match self.clues {
            Clues::Queens => "Keep the queens that are given.",
            Clues::Blocks => "A blocked square takes no queen, but never stops an attack.",
        };
        let preface = [
            "Put a queen in every row, so that none shares a column or a diagonal.",
            rule,
            "There is exactly one way.",
        ];
        Sheet {
            title: self.title("Puzzles"),
            preface: preface.map(String::from).into(),
            diagrams: self.puzzles.iter().map(question).collect(),
            text_layout: TextLayout::Bare,
        }
    }

    /// The answers, each as a board and as the column of each row.
    pub fn key(&self) -> Sheet {
        Sheet {
            title: self.title("Answers"),
            preface: Vec::new(),
            diagrams: self.puzzles.iter().map(answer).collect(),
            text_layout: TextLayout::Bare,
        }
    }

    fn title(&self, what: &str) -> String {
        format!("{what} for n = {}, by {}, seed {}", self.size, self.clues.name(), self.seed)
    }
}

fn question(puzzle: &Puzzle) -> Diagram {
    let mut diagram = Diagram::of(&puzzle.board);
    diagram.caption = format!("Puzzle {} (effort {})", puzzle.number, puzzle.effort);
    for &queen in puzzle.board.fixed() {
        diagram[queen].mark = Mark::Queen;
    }
    diagram
}

fn answer(puzzle: &Puzzle) -> Diagram {
    let mut diagram = question(puzzle);
    for queen in queens_of(&puzzle.solution) {
        diagram[queen].mark = Mark::Queen;
    }
    for &queen in puzzle.board.fixed() {
        diagram[queen].ground = Ground::Given;
    }
    let columns: Vec<_> = puzzle.solution.iter().map(u32::to_string).collect();
    diagram.notes.push(columns.join(" "));
    diagram
}
