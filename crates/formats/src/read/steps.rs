//! A placement that is no solution may be a step that a search shows on its way. Where the text
//! suggests so, it is refused: nobody is called wrong, and nobody passes.

use super::dialect::Dialect;
use super::error::Result;
use super::prose::LabelKind;
use super::sheet::{FoundPlacement, ScannedText};
use super::text::pattern_for;

/// Refuses the first placement whose index `is_step`.
pub(super) fn refuse(
    sheet: &ScannedText,
    is_step: impl Fn(usize, &FoundPlacement) -> bool,
) -> Result {
    let mut found = sheet.found.iter().enumerate();
    let Some((index, step)) = found.find(|&(index, found)| is_step(index, found)) else {
        return Ok(());
    };
    let label = sheet.label(step);
    let what = match label.template.as_str() {
        "" => "this placement".into(),
        _ => format!("the placement after {}", label.text),
    };
    let mut error = step.place().error(format!("{what} may be only a step on the way"));
    if index + 1 < sheet.found.len() {
        error = error.settled_by(&[Dialect::LastPlacement]);
    }
    let is_one_line = !label.is_heading && !step.layout.is_picture();
    let may_be_left_out = is_one_line && matches!(label.kind, LabelKind::Draft | LabelKind::Other);
    Err(if may_be_left_out { error.or_ignore(pattern_for(label.text.span())) } else { error })
}
