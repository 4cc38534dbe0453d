//! What went wrong, in words and pictures.

use nqueens_conformance::random_board;
use nqueens_core::{Board, Square};

use super::summary::{Audience, place};
use crate::records::agreement::{Agreement, Cell, Status};
use crate::views::table::plain_text;

const LARGEST_PICTURE: usize = 32;

impl Agreement {
    /// For each solver and task, the smallest n that is wrong, with witnesses; and the smallest
    /// that is unreadable, ran out of time, was given up, or kept a program from being tried.
    pub fn explanations(&self) -> Vec<String> {
        self.explanations_for(Audience::Operator)
    }

    /// The same for a certain reader.
    pub fn explanations_for(&self, audience: Audience) -> Vec<String> {
        const EXPLAINED: [(Status, &str); 5] = [
            (Status::Disagreed, "is wrong"),
            (Status::Unreadable, "is unreadable"),
            (Status::OutOfTime, "runs out of time"),
            (Status::GaveUp, "gives up"),
            (Status::NotTried, "is not tried"),
        ];
        let mut texts = Vec::new();
        for series in self.series() {
            for (status, what) in EXPLAINED {
                let is_worth_saying = status != Status::NotTried || self.worst(series) == status;
                let first = self.first_with(series, status).filter(|_| is_worth_saying);
                texts.extend(first.map(|cell| explain(cell, what, audience)));
            }
        }
        texts
    }
}

fn explain(cell: &Cell, what: &str, audience: Audience) -> String {
    let solver = plain_text(&cell.solver);
    let at = if cell.verdict == Status::NotTried {
        String::new()
    } else {
        format!(" first at {}", place(cell))
    };
    let mut text = format!("{solver} ({}) {what}{at}\n", cell.task);
    let board = cell.board_seed.and_then(|seed| random_board(cell.n, seed).ok());
    if let Some(board) = &board {
        text += "  the board, with Q for a fixed queen and # for a blocked square\n";
        text += &picture(cell.n, Some(board), |square| board.fixed().contains(&square));
    }
    for finding in &cell.findings {
        let lines: Vec<_> =
            finding.message.lines().map(|line| plain_text(&line.replace('\t', " "))).collect();
        text += &format!("  {}\n", lines.join("\n    "));
        if let Some(columns) = &finding.witness {
            let list: Vec<_> = columns.iter().map(u32::to_string).collect();
            text += &format!("    {}\n", list.join(" "));
            // A placement for another size is drawn on a board of its own.
            let board = board.as_ref().filter(|_| columns.len() == cell.n);
            let is_queen = |square: Square| columns[square.row] as usize == square.column;
            text += &picture(columns.len(), board, is_queen);
        }
    }
    if let Some(first) = cell.findings.first() {
        let hint = first.hint.iter().filter(|_| audience == Audience::Operator);
        text.extend(
            first.evidence.iter().chain(hint).map(|line| format!("  {}\n", plain_text(line))),
        );
    }
    text
}

fn picture(size: usize, board: Option<&Board>, is_queen: impl Fn(Square) -> bool) -> String {
    let mark = |square| match board {
        _ if is_queen(square) => "Q",
        Some(board) if board.is_blocked(square) => "#",
        _ => ".",
    };
    let line = |row| {
        let marks: Vec<_> = (0..size).map(|column| mark(Square::new(row, column))).collect();
        format!("    {}\n", marks.join(" "))
    };
    if size <= LARGEST_PICTURE { (0..size).map(line).collect() } else { String::new() }
}
