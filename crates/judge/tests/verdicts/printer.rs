//! Prints answers as programs do: in any layout, among prompts, headings, totals and timings.

use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// What stands before, between and after the numbers.
    List([&'static str; 3]),
    /// One queen, with R and C for its numbers, and what stands before, between and after them.
    Squares(&'static str, [&'static str; 3]),
    /// The queen and the empty square, what frames the cells of a row, and what frames the rows.
    Grid([&'static str; 2], [&'static str; 3], [&'static str; 3]),
    /// A grid with numbers above and beside it.
    Ruled,
    Chess(&'static str),
    Fen,
}

const LINES: [&str; 3] = ["", "\n", ""];

const LAYOUTS: &[Layout] = &[
    Layout::List(["", " ", ""]),
    Layout::List(["", " ", " "]),
    Layout::List(["", ",", ""]),
    Layout::List(["", "\t", "\t"]),
    Layout::List(["", "", ""]),
    Layout::List(["", "-", ""]),
    Layout::List(["[", ", ", "]"]),
    Layout::List(["[", " ", " ]"]),
    Layout::List(["[ ", ", ", " ]"]),
    Layout::List(["(", ", ", ",)"]),
    Layout::List(["q = [", ", ", "];"]),
    Layout::Squares("(R, C)", ["[", ", ", "]"]),
    Layout::Squares("[R,C]", ["[", ",", "]"]),
    Layout::Squares("(R,C)", ["", " ", ""]),
    Layout::Squares("R C", LINES),
    Layout::Squares("queen(R,C)", ["", " ", ""]),
    Layout::Squares("R: C", ["{", ", ", "}"]),
    Layout::Squares("Q_R = C", ["[", ",\n ", "]"]),
    Layout::Squares("Row R -> Column C", LINES),
    Layout::Squares("Queen at row R, column C", LINES),
    Layout::Squares("{ row: R, col: C }", ["[ ", ", ", " ]"]),
    Layout::Grid(["Q", "."], ["", "", ""], LINES),
    Layout::Grid(["Q", "."], ["", " ", " "], LINES),
    Layout::Grid(["1", "0"], ["", " ", ""], LINES),
    Layout::Grid(["1", "0"], ["", "", ""], LINES),
    Layout::Grid(["q", "-"], ["", "\t", "\t"], LINES),
    Layout::Grid(["Q", "*"], ["\t", "\t", ""], LINES),
    Layout::Grid(["Q", "x"], ["", " ", ""], LINES),
    Layout::Grid(["X", "O"], ["", " ", ""], LINES),
    Layout::Grid(["*", "_"], ["", " ", ""], LINES),
    Layout::Grid(["♛", "□"], ["", " ", ""], LINES),
    Layout::Grid(["Q", " "], ["|", "|", "|"], LINES),
    Layout::Grid(["Q", " "], ["| ", " | ", " |"], ["+---+\n", "\n+---+\n", "\n+---+"]),
    Layout::Grid(["Q", " "], ["[", "][", "]"], LINES),
    Layout::Grid(["Q", "."], ["\"", "", "\""], ["[", ",", "]"]),
    Layout::Grid(["Q", "."], ["", "", ""], ["[", ", ", "]"]),
    Layout::Grid(["Q", "."], ["'", "", "'"], ["[\n  ", ",\n  ", "\n]"]),
    Layout::Grid(["'Q'", "'.'"], ["[", ", ", "]"], LINES),
    Layout::Grid(["1", "0"], ["[", " ", "]"], ["[", "\n ", "]"]),
    Layout::Grid(["True", "False"], ["[", ", ", "]"], ["[", ", ", "]"]),
    Layout::Ruled,
    Layout::Chess(" "),
    Layout::Chess(", "),
    Layout::Fen,
];

/// In all of these N is the size, K a serial number, T the total, and W a count of work.
const PROMPTS: &[&str] = &[
    "",
    "",
    "Enter n: ",
    "Enter the number of queens (1-20): ",
    "Enter the size of the board:\n",
    "How many queens? ",
];
const TITLES: &[&str] = &[
    "",
    "",
    "n-queens solver\n",
    "Solving for n = N\n",
    "=== N x N board ===\n",
    "Solutions for N queens:\n",
    "The board side is N\n",
];
const HEADINGS: &[&str] = &[
    "",
    "",
    "Solution K:\n",
    "\nSolution #K\n",
    "Solution K: ",
    "no. K\n-----\n",
    "--- Arrangement K ---\n",
    "Answer: K\n",
    "Solution K, time = 0.004 s\n",
];
const TOTALS: &[&str] = &[
    "T\n",
    "Total: T\n",
    "There are T solutions.\n",
    "Total solutions for N queens: T\n",
    "number of solutions = T\n",
    "The N-queens problem has T solutions\n",
    "Total: T (W nodes)\n",
];
const TIMINGS: &[&str] = &[
    "",
    "",
    "Time: W ms\n",
    "elapsed 0.0W s\n",
    "nodes visited: W\n",
    "Done in W microseconds!\n",
    "backtracks = W, depth = N\n",
    "Thank you.\n",
];
const DENIALS: &[&str] = &[
    "no solution\n",
    "-1\n",
    "Solution does not exist\n",
    "no way to place N queens\n",
    "[]\n",
    "=====UNSATISFIABLE=====\n",
    "It can't be solved.\n",
];

/// How one program prints.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub layout: Layout,
    pub base: u32,
    prompt: &'static str,
    title: &'static str,
    heading: &'static str,
    total: &'static str,
    timing: &'static str,
    denial: &'static str,
    pub prints_total: bool,
    line_end: &'static str,
    work: u32,
}

pub fn style() -> impl Strategy<Value = Style> {
    let words = (
        select(PROMPTS),
        select(TITLES),
        select(HEADINGS),
        select(TOTALS),
        select(TIMINGS),
        select(DENIALS),
    );
    (select(LAYOUTS), 0..2_u32, words, any::<bool>(), select(&["\n", "\r\n"][..]), 0..3000_u32)
        .prop_map(
            |(
                layout,
                base,
                (prompt, title, heading, total, timing, denial),
                prints_total,
                line_end,
                work,
            )| Style {
                layout,
                base,
                prompt,
                title,
                heading,
                total,
                timing,
                denial,
                prints_total,
                line_end,
                work,
            },
        )
}

/// What a program means to say.
#[derive(Clone, Debug)]
pub struct Answer {
    pub size: usize,
    pub placements: Vec<Vec<u32>>,
    pub total: Option<usize>,
    pub denies: bool,
}

impl Style {
    /// The output, and the bytes that each placement takes up in it.
    pub fn print(&self, answer: &Answer) -> (String, Vec<std::ops::Range<usize>>) {
        let fill = |words: &str, serial: usize| {
            let values = [
                ('N', answer.size),
                ('K', serial),
                ('T', answer.total.unwrap_or(0)),
                ('W', self.work as usize),
            ];
            let mut filled = String::new();
            for (at, character) in words.char_indices() {
                let is_in_word = words[at + 1..].starts_with(char::is_alphabetic)
                    || words[..at].ends_with(char::is_alphabetic);
                match values.iter().find(|&&(name, _)| name == character && !is_in_word) {
                    Some((_, value)) => filled += &value.to_string(),
                    None => filled.push(character),
                }
            }
            filled.replace('\n', self.line_end)
        };
        let mut text = fill(self.prompt, 0) + &fill(self.title, 0);
        let mut ranges = Vec::new();
        for (index, columns) in answer.placements.iter().enumerate() {
            text += &fill(self.heading, index + 1);
            let start = text.len();
            text += &(self.placement(columns, answer.size) + "\n").replace('\n', self.line_end);
            ranges.push(start..text.len());
        }
        text += &fill(if answer.denies { self.denial } else { "" }, 0);
        text += &fill(if answer.total.is_some() { self.total } else { "" }, 0);
        (text + &fill(self.timing, 0), ranges)
    }

    pub fn has_named_total(&self) -> bool {
        self.total != "T\n"
    }

    fn placement(&self, columns: &[u32], size: usize) -> String {
        let join = |[before, between, after]: [&str; 3], items: Vec<String>| {
            format!("{before}{}{after}", items.join(between))
        };
        let rows = |row: &dyn Fn(u32, u32) -> String| {
            (0..).zip(columns).map(|(index, &column)| row(index, column)).collect()
        };
        let cells = |[queen, empty]: [&str; 2], column: u32| {
            (0..size as u32)
                .map(|other| if other == column { queen } else { empty }.to_owned())
                .collect()
        };
        let base = self.base;
        match self.layout {
            Layout::List(frame) => join(frame, rows(&|_, column| (column + base).to_string())),
            Layout::Squares(queen, frame) => {
                let square = |row: u32, column: u32| {
                    let (before, rest) = queen.rsplit_once('R').unwrap();
                    let (between, after) = rest.rsplit_once('C').unwrap();
                    format!("{before}{}{between}{}{after}", row + base, column + base)
                };
                join(frame, rows(&square))
            }
            Layout::Grid(marks, inner, outer) => {
                join(outer, rows(&|_, column| join(inner, cells(marks, column))))
            }
            Layout::Ruled => {
                let ruler = join(
                    ["\t", "\t", "\n"],
                    (base..base + size as u32).map(|number| number.to_string()).collect(),
                );
                ruler
                    + &join(
                        LINES,
                        rows(&|row, column| {
                            format!(
                                "{}\t{}",
                                row + base,
                                join(["", "\t", ""], cells(["Q", "-"], column))
                            )
                        }),
                    )
            }
            Layout::Chess(between) => {
                let square = |row, column| {
                    format!("{}{}", char::from(b'a' + column as u8), columns.len() as u32 - row)
                };
                join(["", between, ""], rows(&square))
            }
            Layout::Fen => {
                let run =
                    |length: u32| if length == 0 { String::new() } else { length.to_string() };
                join(
                    ["", "/", ""],
                    rows(&|_, column| {
                        format!("{}Q{}", run(column), run((size as u32).saturating_sub(column + 1)))
                    }),
                )
            }
        }
    }
}
