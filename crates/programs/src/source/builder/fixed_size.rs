//! A size that is fixed in the source, and `--free-n`, which replaces it.

use nqueens_compare::Understanding;
use nqueens_judge::Ending;

use super::{BuildRequest, Builder};
use crate::program::{Program, Start};
use crate::source::fixed_size::FixedSize;
use crate::source::recipe::BuildRecipe;

impl Builder {
    pub(in crate::source) fn fixed_size(&self, main: Option<usize>) -> Option<FixedSize> {
        let own = self.parts_of(main).filter(|(_, source)| self.hand_in.is_own(&source.path));
        FixedSize::find(&self.sources, &Vec::from_iter(own.map(|(file, _)| file)))
    }

    /// Notes the size that its source fixes, and with `free_n` has that replaced.
    pub(super) fn with_size_noted(&self, mut program: Program, recipe: &BuildRecipe) -> Program {
        let reads_no_input =
            recipe.call.is_none() && recipe.command.is_none() && !self.takes_input(recipe.main);
        program.origin.reads_no_input = reads_no_input;
        let wants_edit = program.options.frees_n()
            && (reads_no_input || self.reach(&program) == Understanding::FixedSize);
        let fixed = (wants_edit || reads_no_input).then(|| self.fixed_size(recipe.main)).flatten();
        let origin = &mut program.origin;
        origin.size_in_source = fixed.as_ref().map(|fixed| fixed.size);
        origin.is_size_replaced =
            wants_edit && fixed.as_ref().is_some_and(|fixed| fixed.elsewhere.is_empty());
        origin.note = wants_edit.then(|| {
            let Some(fixed) = fixed else { return "We found no constant that fixes n, so nothing was changed.".into() };
            let (size, place) = (fixed.size, fixed.place(&self.sources));
            match fixed.elsewhere.first() {
                None => format!("In our copy, n took the place of {size} on {place}: {}", fixed.line(&self.sources)),
                Some(other) => format!("Nothing was changed, since the size {size} stands in several places: {place} and {other}."),
            }
        });
        program
    }

    /// How the program starts with this size written into its source.
    pub(crate) fn start_for_size(&self, program: &Program, size: usize) -> Result<Start, Ending> {
        let order = BuildRequest { task: program.task, options: &program.options };
        let main = self
            .sources
            .iter()
            .position(|source| Some(&source.path) == program.origin.file.as_ref());
        let call = main
            .zip(order.options.function.as_ref())
            .and_then(|(main, name)| self.call(main, name, order).ok());
        let recipe = BuildRecipe { call, size: Some(size), ..BuildRecipe::of(order.options, main) };
        let cannot =
            |_| Err(Ending::Prevented("it cannot be built for this size".to_owned().into()));
        self.built(&recipe, order).map_or_else(cannot, |program| program.start)
    }
}
