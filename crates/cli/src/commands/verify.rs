use std::fmt::Display;

use clap::Args;
use nqueens_formats::decode;
use nqueens_lab::{Dialect, Verification, verify_all, verify_squares};
use nqueens_sat::{Formula, SatAnswer};

use crate::exit::{CommandResult, Exit, Failure};
use crate::options::Answers;
use crate::{console, files};

/// Say whether each placement in a file is a solution
#[derive(Args)]
#[command(
    after_help = "Examples:\n  nqueens verify answer.txt\n  nqueens all 8 | nqueens verify -"
)]
pub(crate) struct VerifyCommand {
    #[command(flatten)]
    answers: Answers,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl VerifyCommand {
    pub(crate) fn run(self) -> CommandResult {
        let Self { answers, json } = self;
        let reader = answers.reader()?;
        let verification = if reader.dialect == Dialect::Dimacs {
            verify_model(&answers)?
        } else {
            let placements = files::stream_to(&answers.file, |input| reader.placements(input))?;
            let board = answers.board(|| Some(placements.iter().next()?.1.size()))?;
            verify_all(board.as_ref(), &placements)
        };
        if json { console::print_json(&verification) } else { console::print_line(&verification) }?;
        Ok(if verification.is_valid() { Exit::Done } else { Exit::No })
    }
}

/// Verifies the queens of a SAT solver's model. Without `--board`, they are held to the plain board
/// whose formula has as many variables as the model.
fn verify_model(answers: &Answers) -> CommandResult<Verification> {
    let refuse = |cause: &dyn Display| files::fault(&answers.file, cause);
    let answer = SatAnswer::read(&decode(&files::read(&answers.file)?));
    let SatAnswer::Satisfiable(model) = answer.map_err(|error| refuse(&error))? else {
        return Err(refuse(&"the solver gives no model, so there is no placement to verify"));
    };
    let board = answers.board(|| None)?.or_else(|| Formula::plain_board_with(model.len()));
    let board = board.ok_or_else(|| refuse(&"its variables are those of no plain board; give the board of the formula with --board"))?;
    let formula = Formula::new(&board).map_err(|error| Failure::of_solver("sat", error))?;
    Ok(verify_squares(&board, formula.queens_of(&model).map_err(|error| refuse(&error))?))
}
