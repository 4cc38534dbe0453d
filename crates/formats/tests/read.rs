//! Texts as people have them, each with the value that it must give.

use nqueens_core::{Board, Diagonal, Square, Task};
use nqueens_formats::{
    Claims, Dialect, Format, Noted, OutputReader, ReadError, ReadQueens, Reader, Writer,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FIRST: [u32; 4] = [1, 3, 0, 2];
const SECOND: [u32; 4] = [2, 0, 3, 1];

fn read_board(
    bytes: &[u8],
    dialect: Dialect,
    size: Option<usize>,
) -> Result<Noted<Board>, ReadError> {
    Reader::from(dialect).board(bytes, size)
}

fn read_placements(
    bytes: &[u8],
    dialect: Dialect,
) -> Result<Noted<Vec<(usize, ReadQueens)>>, ReadError> {
    let read = Reader::from(dialect).placements(bytes)?;
    Ok(Noted { value: read.value.iter().collect(), notes: read.notes })
}

fn claims(task: Task, bytes: &[u8], dialect: Dialect, size: usize) -> Result<Claims, ReadError> {
    let mut claims = OutputReader::new(task, &dialect.into()).read(bytes, size)?;
    claims.unknown_words.take().map_or(Ok(claims), Err)
}

fn read_solutions(bytes: &[u8], dialect: Dialect, size: usize) -> Result<Vec<Vec<u32>>, ReadError> {
    let placements = claims(Task::All, bytes, dialect, size)?.placements;
    Ok(placements.iter().map(|claim| claim.value.columns().unwrap_or_default().to_vec()).collect())
}

fn read_count(bytes: &[u8], dialect: Dialect, size: usize) -> Result<u128, ReadError> {
    Ok(claims(Task::Count, bytes, dialect, size)?.count())
}

fn placements(text: impl AsRef<[u8]>, dialect: Dialect) -> Result<Vec<Vec<u32>>, ReadError> {
    let read = read_placements(text.as_ref(), dialect)?;
    Ok(read.value.iter().map(|(_, queens)| queens.columns().unwrap_or_default().to_vec()).collect())
}

fn board(text: &str, dialect: Dialect) -> Result<Board, ReadError> {
    read_board(text.as_bytes(), dialect, None).map(|read| read.value)
}

fn built(size: usize, fixed: &[(usize, usize)], blocked: &[(usize, usize)]) -> Board {
    let squares = |pairs: &[(usize, usize)]| {
        pairs.iter().map(|&(row, column)| Square::new(row, column)).collect::<Vec<_>>()
    };
    Board::new(size)
        .unwrap()
        .with_fixed(squares(fixed))
        .unwrap()
        .with_blocked(squares(blocked))
        .unwrap()
}

fn written(format: Format, all: &[Vec<u32>]) -> String {
    let mut writer = Writer::new(Vec::new(), format, all[0].len()).unwrap();
    all.iter().for_each(|columns| writer.write(columns.iter().copied()).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

/// The text as other systems and careless hands save it.
fn saved_otherwise(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.trim_end_matches('\n').into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "\n\n").into(),
        format!("\nMy queens (4 x 4), 1/2/2026\n\n{text}\n\n").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ]
}

#[test]
fn writes_each_format_as_the_contract_says() {
    let expected = [
        (Format::List, "1 3 0 2\n"),
        (Format::List1, "2 4 1 3\n"),
        (Format::Tuple, "(1, 3, 0, 2)\n"),
        (Format::Board, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n"),
        (Format::Pepcoding, "-\tq\t-\t-\t\n-\t-\t-\tq\t\nq\t-\t-\t-\t\n-\t-\tq\t-\t\n\n"),
        (Format::Leetcode, "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n"),
        (Format::Fen, "1Q2/3Q/Q3/2Q1\n"),
    ];
    expected.iter().for_each(|&(format, text)| assert_eq!(written(format, &[FIRST.into()]), text));
    assert_eq!(written(Format::Tuple, &[vec![0]]), "(0,)\n");
    let two = [vec![0, 1], vec![1, 0]];
    assert_eq!(written(Format::Leetcode, &two), "[[\"Q.\",\".Q\"],[\".Q\",\"Q.\"]]\n");
    assert_eq!(written(Format::JsonItems, &two), "[0,1],[1,0]");
    assert_eq!(Writer::new(Vec::new(), Format::Leetcode, 2).unwrap().finish().unwrap(), b"[]\n");
}

#[test]
fn reads_one_placement_in_every_layout() {
    let texts = [
        ".Q..\n...Q\nQ...\n..Q.\n",
        "_ Q _ _ \n_ _ _ Q \nQ _ _ _ \n_ _ Q _ \n",
        "-q--\n---q\nq---\n--q-\n",
        "·♛··\n···♕\n♛···\n··♛·\n",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
        "0100\n0001\n1000\n0010\n",
        "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]\n",
        "['.Q..', '...Q', 'Q...', '..Q.']\n",
        "[['.', 'Q', '.', '.'], ['.', '.', '.', 'Q'], ['Q', '.', '.', '.'], ['.', '.', 'Q', '.']]\n",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
        "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
        "Board;;;;\n;;;;\n\".\";\"Q\";\".\";\".\";\n.;.;.;Q;\nQ;.;.;.;\n.;.;Q;.;\n;;;;\n",
        "+---------+\n| . Q . . |\n| . . . Q |\n| Q . . . |\n| . . Q . |\n+---------+\n",
        "| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n",
        "┌─┬─┬─┬─┐\n│ │♛│ │ │\n├─┼─┼─┼─┤\n│ │ │ │♛│\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘\n",
        ".*..\n...*\n*...\n..*.\n",
        "8 queens, CP version:\n. Q . . \n. . . Q \nQ . . . \n. . Q . \n----------\n==========\n",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n",
        "1Q2/3q/Q3/2Q1 w - - 0 1\n",
        "a2 b4 c1 d3 \n",
        "4\n1 3\n3 2\n0 1\n2 0\n",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]\n",
        "1,3,0,2\n",
        ",,1,3,0,2,,\n",
        "\t\t1 3 0 2\n",
        "1\n3\n0\n2\n",
        "[\n  1,\n  3,\n  0,\n  2\n]\n",
        "{\"n\":4,\"solver\":\"hlm\",\"solution\":[1,3,0,2]}\n",
        "SOLN       COLUMN\n #      1 2 3 4\n\n 1      3 1 4 2\n",
    ];
    for text in texts {
        for bytes in saved_otherwise(text) {
            assert_eq!(
                placements(&bytes, Dialect::Auto),
                Ok(vec![FIRST.into()]),
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
    assert_eq!(
        placements("[[3 1 4 2 ] [2 4 1 3 ] ]", Dialect::Columns1),
        Ok(vec![FIRST.into(), SECOND.into()])
    );
}

#[test]
fn nul_bytes_are_as_invisible_as_on_a_terminal() {
    assert_eq!(
        placements("1\0 \x003\0 \x000\0 \x002\0\n\0", Dialect::Auto),
        Ok(vec![FIRST.into()])
    );
}

#[test]
fn reads_boards() {
    let both = built(4, &[(0, 1)], &[(2, 2)]);
    let cases = [
        (".Q..\n....\n..#.\n....\n", Dialect::Auto, both.clone()),
        ("-Q--\n----\n--*-\n----\n", Dialect::Auto, both.clone()),
        (",Q,,\n,,,\n,,#,\n,,,\n", Dialect::Auto, both.clone()),
        ("{\"n\": 4, \"queens\": [[0, 1]], \"blocked\": [[2, 2]]}\n", Dialect::Auto, both),
        ("4\n.*..\n....\n....\n....\n0\n", Dialect::Auto, built(4, &[], &[(0, 1)])),
        (".x..\n....\n....\n....\n", Dialect::StarQueens, built(4, &[(0, 1)], &[])),
        ("---\n---\n---\n", Dialect::Auto, built(3, &[], &[])),
        ("1Q2/4/4/4\n", Dialect::Auto, built(4, &[(0, 1)], &[])),
        ("```json\n{\"n\": 4}\n```\n", Dialect::Auto, built(4, &[], &[])),
        ("4/4/4/4\n", Dialect::Auto, built(4, &[], &[])),
        ("-1 -1 -1 -1\n", Dialect::Auto, built(4, &[], &[])),
        ("-1 3 0 -1\n", Dialect::Auto, built(4, &[(1, 3), (2, 0)], &[])),
        ("1 . . .\n", Dialect::List, built(4, &[(0, 1)], &[])),
        ("1,,,\n", Dialect::List, built(4, &[(0, 1)], &[])),
        ("0;2;;;\n", Dialect::Auto, built(5, &[(0, 0), (1, 2)], &[])),
        ("\t\t0\t2\n", Dialect::Auto, built(4, &[(2, 0), (3, 2)], &[])),
        ("1\t\t0\t2\n", Dialect::Auto, built(4, &[(0, 1), (2, 0), (3, 2)], &[])),
        ("2 0 0 0\n", Dialect::List1, built(4, &[(0, 1)], &[])),
        ("2\n0 0\n1 4\n", Dialect::Aizu, built(8, &[(0, 0), (1, 4)], &[])),
        ("1\n\n2 1\n", Dialect::Uva750, built(8, &[(1, 0)], &[])),
        ("letting n = 4\nletting init = [[0, 1]]\n", Dialect::Auto, built(4, &[(0, 1)], &[])),
        (
            "language ESSENCE' 1.0\nletting n =  4 $ size\nletting blocks = [[1,2],\n[4,4],\n]",
            Dialect::Auto,
            built(4, &[], &[(0, 1), (3, 3)]),
        ),
        (
            "n = 4\nnumdiags = 1\ndiags = [[1, 1], [2, 0]]\n",
            Dialect::Auto,
            built(4, &[], &[]).with_barred(Diagonal::Rising(1)).unwrap(),
        ),
    ];
    for (text, dialect, expected) in cases {
        for bytes in saved_otherwise(text) {
            let read = read_board(&bytes, dialect, None).map(|read| read.value);
            assert_eq!(read.as_ref(), Ok(&expected), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn what_can_mean_two_things_is_refused_or_noted() {
    for text in
        [".x..\n....\n....\n....", ".*..\n....\n..#.\n....", "2\n0 0\n1 4", "2 -1 -1 1", "2 0 0 0"]
    {
        assert!(!board(text, Dialect::Auto).unwrap_err().dialects.is_empty(), "{text}");
    }
    assert!(!placements("1 3 0 2\n3 1 4 2", Dialect::Auto).unwrap_err().dialects.is_empty());
    assert_eq!(read_board(b"*.\n..", Dialect::Auto, None).unwrap().notes.len(), 1);
    assert_eq!(read_placements(b"2 4 1 3", Dialect::Auto).unwrap().notes.len(), 1);
    assert!(board("Q.\n..", Dialect::List1).is_err());
    assert!(read_board(b"Q.\n..", Dialect::Auto, Some(3)).is_err());
}

#[test]
fn a_slip_gets_its_line_and_column() {
    let cases = [
        (".Q..\n..Z.\n....\n....", (2, 3)),
        ("Title\n. ? . .\n. . . .\n. . . .\n. . . .", (2, 3)),
        (".Q..\n...\n....\n....", (2, 4)),
        (".Q...\n....\n....\n....", (1, 5)),
        ("....\n....\n....", (1, 1)),
        ("0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0", (2, 7)),
        ("1 3 0 2\n2 0 z 1", (2, 5)),
        ("1 3 0 99999999999", (1, 7)),
        ("1 3 -2 0", (1, 5)),
        ("[[1, 3, 0, 2], [2, 0", (1, 1)),
        ("1Q2/3Q/Q2/2Q1", (1, 8)),
        ("1Q2/3k/Q3/2Q1", (1, 6)),
        ("letting n = 4\nletting blocks = [[0, 1]]", (2, 19)),
        ("letting n = 4\nletting blocks = [[1, 1], [2, 2]", (2, 27)),
    ];
    for (text, place) in cases {
        assert_eq!(
            placements(text, Dialect::Auto).map_err(|error| error.place),
            Err(Some(place)),
            "{text}"
        );
    }
}

#[test]
fn reads_what_programs_print() {
    let solutions = |text: &str, size| read_solutions(text.as_bytes(), Dialect::Auto, size);
    for text in [
        "Enter n: 1 3 0 2\n2 0 3 1\n2\n",
        "Board size please 2 4 1 3\n3 1 4 2\nTotal: 2\n",
        "Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nFound 2 solutions in 0.01 s\n",
        "n? #1\n.Q..\n...Q\nQ...\n..Q.\n#2\n..Q.\nQ...\n...Q\n.Q..\n",
        "Solution 0, time = 0.004 s\n_ Q _ _ \n_ _ _ Q \nQ _ _ _ \n_ _ Q _ \n\nSolution 1, time = 0.005 s\n_ _ Q _ \nQ _ _ _ \n\
         _ _ _ Q \n_ Q _ _ \n\nStatistics\n  conflicts      : 10\n  branches       : 100\n  wall time      : 0.01 s\n  solutions found: 2\n",
    ] {
        assert_eq!(solutions(text, 4), Ok(vec![FIRST.into(), SECOND.into()]), "{text}");
        assert_eq!(read_count(text.as_bytes(), Dialect::Auto, 4), Ok(2), "{text}");
    }
    for text in [
        "",
        "-1\n",
        "No solution\n",
        "[]\n",
        "Enter n: ",
        "Enter n: -1",
        "0\n",
        "Total: 0",
        "=====UNSATISFIABLE=====\n",
    ] {
        assert_eq!(solutions(text, 3), Ok(vec![]), "{text}");
        assert_eq!(read_count(text.as_bytes(), Dialect::Auto, 3), Ok(0), "{text}");
    }
    for text in [
        "0\n",
        "1\n",
        "0\n1\n",
        "Q\n\n1\n",
        "(0,)\n",
        "Solution 1:\n1\nTotal: 1\n",
        "[[\"Q\"]]",
        "q\t\n\n",
        "a1\n",
        "Enter n: 0\n",
    ] {
        assert_eq!(solutions(text, 1), Ok(vec![vec![0]]), "{text}");
    }
    for text in ["hello\n", "Segmentation fault", "92\n", "\u{1}\u{2}"] {
        assert!(solutions(text, 3).is_err(), "{text}");
    }
}

#[test]
fn reads_counts_among_other_numbers() {
    for text in [
        "14200\n",
        "Enter n: 14200",
        "12 14200",
        "There are 14,200 solutions for n = 12.",
        "12-queens: 14200\nTime: 15 ms",
        "Case 1: 14200",
        "Q(12) = 14200",
        "Number of solutions for 12 queens: 14200\nNodes: 856189\nElapsed: 3",
        "{\"n\":12,\"count\":\"14200\"}",
    ] {
        assert_eq!(read_count(text.as_bytes(), Dialect::Auto, 12), Ok(14200), "{text}");
    }
    assert_eq!(read_count(b"10\n", Dialect::Auto, 5), Ok(10));
    assert_eq!(read_count(b"1\n", Dialect::Auto, 1), Ok(1));
    assert!(!read_count(b"92\n2057\n", Dialect::Auto, 8).unwrap_err().dialects.is_empty());
    assert_eq!(read_count(b"92\n2057\n", Dialect::FirstNumber, 8), Ok(92));
    assert!(read_count(b"ninety-two", Dialect::Auto, 8).is_err());
}

fn nearly_boards() -> impl Strategy<Value = Vec<u8>> {
    let parts = vec![
        "Q",
        ".",
        "-",
        "*",
        "x",
        "#",
        "0",
        "1",
        "2",
        "-1",
        "4294967295",
        " ",
        "\t",
        "\n",
        "\n",
        ",",
        ";",
        "|",
        "/",
        "[",
        "]",
        "(",
        ")",
        "{",
        "\"",
        ":",
        "♛",
        "é",
        "a1",
        "letting n = ",
        "\nletting init = ",
        "\ndiags = ",
        "{\"n\":",
        ",\"solution\":",
        "}",
        "SOLN\n",
    ];
    let text = prop::collection::vec(prop::sample::select(parts), 0..30)
        .prop_map(|parts| parts.concat().into_bytes());
    prop_oneof![4 => text, 1 => prop::collection::vec(any::<u8>(), 0..60)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_bytes_give_a_value_or_a_message(bytes in nearly_boards(), dialect in 0..40_usize, size in 0..5_usize) {
        let dialect = <Dialect as strum::VariantArray>::VARIANTS.get(dialect).copied().unwrap_or_default();
        let errors = [
            read_board(&bytes, dialect, None).err(),
            read_board(&bytes, dialect, Some(size)).err(),
            read_placements(&bytes, dialect).err(),
            read_solutions(&bytes, dialect, size).err(),
            read_count(&bytes, dialect, size).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.message.is_empty() && !error.message.contains(char::is_control), "{:?}", error);
        }
    }

    #[test]
    fn what_we_write_reads_back(all in prop_oneof![Just(0..1_u32), (3..14_u32).prop_map(|size| 0..size)]
        .prop_flat_map(|columns| prop::collection::vec(Just(columns.clone().collect::<Vec<_>>()).prop_shuffle(), 1..=columns.len().min(3))))
    {
        for &format in Format::NAMED.iter().filter(|&&format| format != Format::Svg) {
            let text = written(format, &all);
            prop_assert_eq!(placements(&text, Dialect::Auto), Ok(all.clone()), "{}", text);
            let output = read_solutions(text.as_bytes(), Dialect::Auto, all[0].len());
            prop_assert_eq!(output, Ok(all.clone()), "{}", text);
        }
    }
}

#[test]
fn what_may_be_a_blocked_square_is_never_taken_for_a_queen_or_a_free_one() {
    let board =
        |text: &str| read_board(text.as_bytes(), Dialect::Auto, None).map(|read| read.value);
    for text in [
        "n = 8\nblocked:\nd4\n",
        "n = 8\nBlocked squares\nd4 e6\n",
        "n = 8\nholes: d4\n",
        "n = 8\ngesperrt:\nd4\n",
        "n = 8\nno queens on:\nd4\n",
        "....\n.Q..\n....\n....\nwalls: d4\n",
        "0 0 0 0\n0 -1 0 0\n0 0 0 0\n0 0 0 0\n",
        ". . . .\n. - . .\n. . . .\n. . . Q\n",
    ] {
        assert!(board(text).is_err(), "{text}: {:?}", board(text));
    }
    for text in ["n = 8\nqueens:\nd4\n", "My puzzle:\nn = 8\nd4\n", "Week 3:\n...\n.Q.\n...\n"] {
        assert_eq!(board(text).map(|board| board.fixed().len()), Ok(1), "{text}");
    }
}

#[test]
fn no_row_of_a_table_is_dropped_or_turned_in_silence() {
    for last in ["4,n/a", "4,", ",4", "1 3x", "4", "4,1,x", "n/a,n/a", "\n4,O", "4;#REF!"] {
        let text = format!("0,1\n1,3\n2,0\n3,2\n{last}\n");
        let line = placements(&text, Dialect::Auto).expect_err(last).place.unwrap().0;
        assert_eq!(line, text.lines().count(), "{last}");
    }
    for text in ["1\n3\n0\n2\nn/a", "1,3,0,2\n2,x,y,z", "id,c1,c2,c3,c4\n1,1,3,0,2"] {
        assert!(placements(text, Dialect::Auto).is_err(), "{text}");
    }
    let pairs =
        |text: &str| read_board(text.as_bytes(), Dialect::Pairs, Some(8)).map(|read| read.value);
    for text in ["O,1\n3,3", "0,1\n3", "0,l\n\n3,3", "O,1"] {
        assert!(pairs(text).is_err(), "{text}");
    }
    for header in ["col,row", "Column;Row", "\"c\",\"r\"", "queen_col,queen_row"] {
        assert_eq!(pairs(&format!("{header}\n1,0\n")), Ok(built(8, &[(0, 1)], &[])), "{header}");
    }
    assert_eq!(pairs("row,col\n1,0\n"), Ok(built(8, &[(1, 0)], &[])));
}

#[test]
fn a_message_names_the_cause() {
    let error = board("0000\n0200\n0000\n0000\n", Dialect::Auto).unwrap_err();
    assert!(
        error.place == Some((2, 2)) && error.message.starts_with("\"2\" is no queen"),
        "{error}"
    );
    let error =
        read_solutions(b"type the size0100\n0001\n1000\n0010\n", Dialect::Auto, 4).unwrap_err();
    assert!(error.message.starts_with("the prompt runs into the first row"), "{error}");
    let squares = read_board(br#"{"a2", "b4"}"#, Dialect::Auto, Some(4)).unwrap().value;
    assert_eq!(squares, built(4, &[(2, 0), (0, 1)], &[]));
}

#[test]
fn a_placement_that_does_not_fit_its_board_is_written_all_the_same() {
    for size in [0, 1, 3, 4, 11, 64, 65] {
        let fitting: Vec<u32> = (0..size).rev().collect();
        let all =
            [fitting.clone(), vec![], fitting.repeat(3000), vec![0, size, u32::MAX, 0], vec![size]];
        let line = |columns: &Vec<u32>| {
            Vec::from_iter(columns.iter().map(u32::to_string)).join(" ") + "\n"
        };
        assert_eq!(written(Format::List, &all), all.iter().map(line).collect::<String>());
    }
}
