//! CSPLib's problems 079 (completion, and excluded diagonals) and 080 (blocked queens).

use nqueens_core::{Board, BoardError, Diagonal, Square};

use crate::read::error::{ReadError, Result};
use crate::read::text::{Span, pattern, quote};

const LISTS: [&str; 3] = ["init", "blocks", "diags"];

/// Whether the text has `letting`, or one of the lists.
pub(super) fn has_lists(text: &str) -> bool {
    pattern!(r"(?m)^\s*(letting\s+[a-zA-Z]+|init|blocks|diags)\s*(=|be)").is_match(text)
}

/// Whether it has those, or gives n and nothing else, as MiniZinc's data files do.
pub(super) fn is_instance(text: &str) -> bool {
    pattern!(r"^(\s|[$%].*)*n\s*=.*(\s|[$%].*)*$").is_match(text) || has_lists(text)
}

/// Each name, with the words, numbers and brackets of its value.
fn statements(text: &str) -> Vec<(&str, Vec<&str>)> {
    let mut statements: Vec<(&str, Vec<&str>)> = Vec::new();
    for mut line in text.lines().flat_map(|line| line.split(['$', '%']).next()) {
        if let Some(found) =
            pattern!(r"^\s*(?:letting\s*)?([a-zA-Z]+)\s*(?:=|be\b)(.*)").captures(line)
        {
            let (_, [name, value]) = found.extract();
            statements.push((name, Vec::new()));
            line = value;
        }
        let Some((_, tokens)) = statements.last_mut() else { continue };
        tokens.extend(pattern!(r"[\[\]]|[^\s,;\[\]]+").find_iter(line).map(|token| token.as_str()));
    }
    statements
}

pub(super) fn read(source: Span<'_>) -> Result<Board> {
    let statements = statements(source.text);
    for (index, (name, _)) in statements.iter().enumerate() {
        if !LISTS.contains(name) && !["n", "numdiags"].contains(name) {
            let message = format!("{} is none of n, init, blocks, diags and numdiags", quote(name));
            return Err(source.error(name, message));
        } else if statements[..index].iter().any(|(earlier, _)| earlier == name) {
            return Err(source.error(name, format!("`{name}` is given twice")));
        }
    }
    let scalar = |wanted| match statements.iter().find(|(name, _)| *name == wanted) {
        None => Ok(None),
        Some((_, tokens)) if tokens.len() == 1 => {
            number(source, tokens[0]).map(|value| Some((tokens[0], value)))
        }
        Some((name, _)) => Err(source.error(name, format!("`{name}` needs one number"))),
    };
    let (size_at, size) =
        scalar("n")?.ok_or_else(|| ReadError::new("the instance does not give `n`"))?;
    let refuse = |at: &str, error: BoardError| source.error(at, error.to_string());
    let mut board = Board::new(size).map_err(|error| refuse(size_at, error))?;
    for (name, tokens) in statements.iter().filter(|(name, _)| LISTS.contains(name)) {
        let mut pairs = pairs(source, name, tokens)?;
        if *name == "diags" {
            // Every prefix of the list is an instance, and `numdiags` picks one.
            if let Some((at, wanted)) = scalar("numdiags")? {
                if wanted > pairs.len() {
                    let message = format!("the list has only {} diagonals", pairs.len());
                    return Err(source.error(at, message));
                }
                pairs.truncate(wanted);
            }
            for (at, number, direction) in pairs {
                let diagonal =
                    [Diagonal::Falling(number), Diagonal::Rising(number)].get(direction).copied();
                let diagonal =
                    diagonal.ok_or_else(|| source.error(at, "a diagonal's direction is 0 or 1"))?;
                board = board.with_barred(diagonal).map_err(|error| refuse(at, error))?;
            }
            continue;
        }
        let base = usize::from(*name == "blocks");
        let mut squares = Vec::new();
        for (at, row, column) in pairs {
            if row.min(column) < base || row.max(column) - base >= size {
                let message = format!("[{row}, {column}] is off a board of size {size}");
                return Err(source.error(at, format!("{message}; `{name}` counts from {base}")));
            }
            squares.push(Square::new(row - base, column - base));
        }
        board = if base == 1 { board.with_blocked(squares) } else { board.with_fixed(squares) }
            .map_err(|error| refuse(name, error))?;
    }
    Ok(board)
}

fn number(source: Span<'_>, token: &str) -> Result<usize> {
    token.parse().map_err(|_| {
        source.error(token, format!("{} is no whole number that fits a board", quote(token)))
    })
}

fn pairs<'a>(
    source: Span<'_>,
    name: &str,
    tokens: &[&'a str],
) -> Result<Vec<(&'a str, usize, usize)>> {
    const EXPECTED: &str = "expected a pair such as [1, 2], and a bracket that closes the list";
    let ["[", inside @ .., "]"] = tokens else {
        return Err(source
            .error(tokens.last().unwrap_or(&name), format!("`{name}` needs a list in brackets")));
    };
    let pair = |tokens: &[&'a str]| match *tokens {
        [at @ "[", first, second, "]"] => Ok((at, number(source, first)?, number(source, second)?)),
        _ => Err(source.error(tokens[0], EXPECTED)),
    };
    inside.chunks(4).map(pair).collect()
}
