//! What went wrong, in words and pictures.

use nqueens_conformance::random_board;
use nqueens_core::{Board, Square};

use super::summary::{Audience, place};
use crate::records::agreement::{Agreement, CheckedJob, Status};
use nqueens_render::board::Diagram;
use nqueens_render::plain_text;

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

fn explain(cell: &CheckedJob, what: &str, audience: Audience) -> String {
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
        text += &picture(board, board.fixed().iter().copied());
    }
    for finding in &cell.findings {
        let lines: Vec<_> =
            finding.message.lines().map(|line| plain_text(&line.replace('\t', " "))).collect();
        text += &format!("  {}\n", lines.join("\n    "));
        if let Some(columns) = &finding.witness {
            let list: Vec<_> = columns.iter().map(u32::to_string).collect();
            text += &format!("    {}\n", list.join(" "));
            // A placement for another size is drawn on a board of its own.
            let own = board.clone().filter(|_| columns.len() == cell.n);
            let queens = columns.iter().enumerate().map(|(row, &at)| Square::new(row, at as usize));
            text.extend(
                own.or(Board::new(columns.len()).ok()).map(|board| picture(&board, queens)),
            );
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

fn picture(board: &Board, queens: impl IntoIterator<Item = Square>) -> String {
    if board.size() > LARGEST_PICTURE {
        return String::new();
    }
    let lines = Diagram::of(board).with_queens(queens).lines();
    lines.iter().map(|line| format!("    {line}\n")).collect()
}
