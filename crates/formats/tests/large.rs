//! Very long placements.

use nqueens_formats::{ReadError, ReadQueens, Reader};

fn read(text: &str) -> Result<Vec<(usize, ReadQueens)>, ReadError> {
    Ok(Reader::default().placements(text.as_bytes())?.value.iter().collect())
}

/// A solution, since it leaves 4 when divided by 6.
const SIZE: u32 = 60_004;

fn column(row: u32) -> u32 {
    if row < SIZE / 2 { 2 * row + 1 } else { 2 * row - SIZE }
}

fn text(before: &str, queen: impl Fn(u32, u32) -> String, between: &str, after: &str) -> String {
    let queens: Vec<_> = (0..SIZE).map(|row| queen(row, column(row))).collect();
    format!("{before}{}{after}", queens.join(between))
}

#[test]
fn every_layout_reads_a_long_placement() {
    let number = |_, column: u32| column.to_string();
    let run = |length: u32| if length == 0 { String::new() } else { length.to_string() };
    let texts = [
        text("", number, " ", ""),
        text("Solution: ", number, ",", "\n"),
        text("", number, "\r\n", "\r\n"),
        text("", number, "\r", ""),
        text("60004\n", number, "\n", "\n"),
        text("{\"n\":60004,\"solution\":[", number, ",", "]}"),
        text("[\n  ", number, ",\n  ", "\n]\n"),
        text("(", number, ", ", ")\n"),
        text(
            "",
            |row, column| format!("{column}{}", if row % 10 == 9 { '\n' } else { ' ' }),
            "",
            "",
        ),
        text("", |row, column| format!("{row} {column}"), "\n", "\n"),
        text("[", |row, column| format!("[{row},{column}]"), ",", "]"),
        text("[", |row, column| format!("({row}, {column})"), ", ", "]"),
        text("", |row, column| format!("queen({},{})", row + 1, column + 1), " ", "\n"),
        text("[", |row, column| format!("Q_{} = {}", row + 1, column + 1), ",\n ", "]"),
        text("{", |row, column| format!("{row}: {column}"), ", ", "}"),
        text("", |_, column| format!("{}Q{}", run(column), run(SIZE - 1 - column)), "/", "\n"),
    ];
    let expected: Vec<_> = (0..SIZE).map(column).collect();
    for text in texts {
        let start = &text[..40];
        let all = read(&text).expect(start);
        assert!(all.len() == 1 && all[0].1.columns() == Some(&expected), "{start:?}");
        let marred = text.replacen("60001", "6000z", 1);
        let is_whole = |(_, queens): &(_, ReadQueens)| queens.verify(&queens.board()).is_ok();
        let passes = read(&marred).is_ok_and(|read| read.iter().all(is_whole));
        assert!(!passes, "{start:?}");
    }
}

#[test]
fn a_fault_far_into_a_line_gets_its_column() {
    let text = text("", |_, column| column.to_string(), " ", " x");
    let error = read(&text).unwrap_err();
    assert_eq!(error.place, Some((1, text.len())));
}

#[test]
fn a_long_series_of_grids_needs_no_empty_lines() {
    let text = ".Q..\n...Q\nQ...\n..Q.\n".repeat(5000);
    assert_eq!(read(&text).unwrap().len(), 5000);
}

#[test]
fn too_many_lines_are_refused() {
    assert!(read(&"1\n".repeat(20_000_001)).unwrap_err().message.contains("20000000"));
}

#[test]
fn a_grid_past_the_limit_is_refused() {
    for row in [".".repeat(5000), "0 ".repeat(5000)] {
        let error = read(&format!("{row}\n{row}\n")).unwrap_err();
        assert!(error.message.contains("4096"), "{error}");
    }
}
