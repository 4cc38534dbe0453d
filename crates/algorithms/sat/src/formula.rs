use std::io::{self, Write};

use nqueens_core::{Board, Error, Openings, Square, Unsupported};

pub(crate) const LARGEST: usize = 10_000;
/// Keeps the solver under about 500 MB.
const MOST_SQUARES: usize = 1 << 16;
/// Up to this length a clause for each pair of squares propagates fastest.
const LONGEST_PAIRWISE: usize = 24;

/// A board in conjunctive normal form. Its models are its solutions.
#[derive(Clone, Debug)]
pub struct Formula {
    squares: Vec<Square>,
    variables: i32,
    /// Each clause ends in 0.
    literals: Vec<i32>,
}

impl Formula {
    /// Encodes a board of up to 65,536 open squares.
    pub fn new(board: &Board) -> Result<Self, Error> {
        if board.size() > LARGEST {
            return Err(Unsupported::Size {
                largest: LARGEST,
                reason: "it looks at every square".into(),
            }
            .into());
        } else if board.queens() != board.size() {
            return Err(Unsupported::Queens.into());
        } else if board.contradicts_itself() {
            return Ok(Self { squares: Vec::new(), variables: 0, literals: vec![0] });
        }
        let squares: Vec<_> = Openings::new(board).squares().take(MOST_SQUARES + 1).collect();
        if squares.len() > MOST_SQUARES {
            return Err(Unsupported::Other(format!(
                "encode more than {MOST_SQUARES} open squares"
            ))
            .into());
        }
        let size = board.size();
        let mut lines = vec![Vec::new(); 6 * size];
        for (variable, &Square { row, column }) in (1..).zip(&squares) {
            for line in [row, size + column, 2 * size + row + column, 5 * size + row - column] {
                lines[line].push(variable);
            }
        }
        let mut formula = Self { variables: squares.len() as i32, squares, literals: Vec::new() };
        for (index, line) in lines.iter().enumerate() {
            let is_row_or_column = index < 2 * size;
            if is_row_or_column {
                formula.add(line);
            }
            formula.at_most_one(line);
        }
        Ok(formula)
    }

    /// The plain board whose formula has this many variables, if there is one.
    pub fn plain_board_with(variables: usize) -> Option<Board> {
        let variables_at = |size| Some(Self::new(&Board::new(size).ok()?).ok()?.variables());
        // A formula has n² variables for the squares, and fewer than four times as many helpers.
        let sizes = Vec::from_iter((variables / 5).isqrt()..=variables.isqrt());
        let has_too_few = |&size: &usize| variables_at(size).is_some_and(|count| count < variables);
        let size = *sizes.get(sizes.partition_point(has_too_few))?;
        Board::new(size).ok().filter(|_| variables_at(size) == Some(variables))
    }

    /// The squares of the variables 1, 2, 3 and so on. Any later variable is a helper.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// How many variables it has, the helpers included.
    pub fn variables(&self) -> usize {
        self.variables as usize
    }

    /// The clauses. A negative literal is a negated variable.
    pub fn clauses(&self) -> impl Iterator<Item = &[i32]> {
        self.literals
            .split_inclusive(|&literal| literal == 0)
            .map(|clause| &clause[..clause.len() - 1])
    }

    /// Writes the DIMACS format, with a comment that names each variable's square.
    pub fn write_dimacs(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "c N-Queens. Each line `c square V R C` says: V is true if a queen is in row R, column C."
        )?;
        for (variable, square) in (1..).zip(&self.squares) {
            writeln!(out, "c square {variable} {} {}", square.row, square.column)?;
        }
        writeln!(out, "p cnf {} {}", self.variables, self.clauses().count())?;
        self.literals.iter().try_for_each(|literal| {
            write!(out, "{literal}{}", if *literal == 0 { '\n' } else { ' ' })
        })
    }

    fn add(&mut self, clause: &[i32]) {
        self.literals.extend(clause);
        self.literals.push(0);
    }

    fn at_most_one(&mut self, line: &[i32]) {
        if line.len() <= LONGEST_PAIRWISE {
            for (index, &a) in line.iter().enumerate() {
                line[..index].iter().for_each(|&b| self.add(&[-a, -b]));
            }
            return;
        }
        // A helper is true exactly if a queen stands at or before its square.
        let mut seen = line[0];
        for &square in &line[1..] {
            self.variables += 1;
            let next = self.variables;
            self.add(&[-seen, -square]);
            self.add(&[-seen, next]);
            self.add(&[-square, next]);
            self.add(&[-next, seen, square]);
            seen = next;
        }
    }
}
