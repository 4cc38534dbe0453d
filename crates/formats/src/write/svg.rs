//! Boards as pictures.

pub(super) const LARGEST: usize = 200;
pub(super) const MOST_BOARDS: usize = 1000;

/// A crown on a unit square. Drawn, so that the picture needs no font.
const QUEEN: &str = "M.2 .72 .12 .3 .34 .5 .5 .18 .66 .5 .88 .3 .8 .72ZM.2 .77H.8V.86H.2Z";

/// One board as SVG elements, a unit to a square, for a picture of your own.
pub fn svg_board(columns: &[u32]) -> String {
    let size = columns.len();
    let mut svg = format!(
        r##"<rect width="{size}" height="{size}" fill="#f0dfc0"/><path stroke="#c49a6c" stroke-dasharray="1" d=""##
    );
    for row in 0..size {
        svg += &format!("M{} {row}.5H{size}", 1 - row % 2);
    }
    svg += r#""/>"#;
    for (row, column) in columns.iter().enumerate() {
        svg += &format!(
            r##"<path transform="translate({column} {row})" fill="#1d1a16" d="{QUEEN}"/>"##
        );
    }
    svg
}

/// The boards side by side, in a picture that is about square.
pub(super) fn sheet(size: usize, boards: &[Vec<u32>]) -> String {
    let across = (1..).find(|across| across * across >= boards.len()).unwrap_or(1);
    let (pitch, pixels) = (size + 1, (480 / (size + 1)).clamp(4, 40));
    let (width, height) = (across * pitch, boards.len().div_ceil(across) * pitch);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-.5 -.5 {width} {height}\" width=\"{}\" height=\"{}\">\n\
         <title>{size} queens</title>\n",
        width * pixels,
        height * pixels
    );
    for (index, columns) in boards.iter().enumerate() {
        let (x, y) = (index % across * pitch, index / across * pitch);
        svg += &format!("<g transform=\"translate({x} {y})\">{}</g>\n", svg_board(columns));
    }
    svg + "</svg>\n"
}
