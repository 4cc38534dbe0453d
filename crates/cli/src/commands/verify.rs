use clap::Args;
use nqueens_lab::verify_all;

use crate::exit::{Exit, Outcome};
use crate::options::Answers;
use crate::{console, files};

/// Say whether each placement in a file is a solution
#[derive(Args)]
#[command(
    after_help = "Examples:\n  nqueens verify answer.txt\n  nqueens all 8 | nqueens verify -"
)]
pub(crate) struct Verify {
    #[command(flatten)]
    answers: Answers,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub(crate) fn run(self) -> Outcome {
        let Self { answers, json } = self;
        let reader = answers.reader()?;
        let placements = files::stream_to(&answers.file, |input| reader.placements(input))?;
        let board = answers.board(|| Some(placements.iter().next()?.1.size()))?;
        let verification = verify_all(board.as_ref(), &placements);
        if json { console::print_json(&verification) } else { console::print_line(&verification) }?;
        Ok(if verification.is_valid() { Exit::Done } else { Exit::No })
    }
}
