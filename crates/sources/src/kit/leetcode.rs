//! LeetCode's method, which is called unasked where a hand-in has it.

use nqueens_core::Task;
use nqueens_external::Duty;

use super::{Kit, Obstacle, Order};
use crate::call::Call;
use crate::definitions::Definition;
use crate::error::SourceError;
use crate::recipe::Recipe;
use crate::source::pattern;

impl Kit {
    /// Its calls for this duty. The boards that `solveNQueens` lists answer every task.
    pub(super) fn leetcode_methods(&self, duty: Duty) -> Vec<Recipe> {
        let starter = self.starters().first().copied();
        let Some(starter) = starter.filter(|_| duty != Duty::Validate) else { return Vec::new() };
        let language = self.sources[starter].language;
        let counter = (duty == Duty::Solve(Task::Count)).then_some(language.total);
        let calls_of = |name| -> Vec<_> {
            let call = |(file, function)| self.leetcode_call(file, &function, duty);
            self.definers(name).into_iter().filter_map(call).collect()
        };
        let names = counter.into_iter().chain([language.solve]);
        names.map(calls_of).find(|calls| !calls.is_empty()).unwrap_or_default()
    }

    fn leetcode_call(&self, file: usize, function: &Definition, duty: Duty) -> Option<Recipe> {
        let source = &self.sources[file];
        let call = Call::new(function, source, duty, None);
        // Many a program has a helper of that name, which takes a row or a board.
        let size = pattern(r"\b(n|N|A|size)\b");
        let is_meant = function.parameters.first().is_some_and(|first| size.is_match(first))
            || function.owner() == Some("Solution")
            || !source.has(source.language.entry_point);
        let is_usable = is_meant && call.mismatch(source.language.name).is_none();
        is_usable.then(|| Recipe { main: Some(file), call: Some(call), ..Recipe::default() })
    }

    /// The one call to make in place of running the `whole` program, if there is one.
    pub(super) fn leetcode_recipe(
        &self,
        Order { duty, convention }: Order<'_>,
        whole: &Recipe,
    ) -> Result<Option<Recipe>, Obstacle> {
        let is_fed = convention.args.is_some()
            || convention.stdin.is_some()
            || convention.input_file.is_some()
            || convention.output_file.is_some();
        let mut recipes = if is_fed { Vec::new() } else { self.leetcode_methods(duty) };
        recipes.retain(|recipe| convention.main.is_none() || recipe.main == whole.main);
        if !recipes.is_empty() {
            let files: Vec<_> = recipes.iter().filter_map(|recipe| recipe.main).collect();
            self.one_of(&files, None, "starts the program")?;
            return Ok(recipes.pop());
        }
        let main = match whole.main {
            Some(main) => &self.sources[main],
            None => &self.sources[self.one_of(&self.starters(), None, "starts the program")?],
        };
        let only_counts = !is_fed
            && duty != Duty::Validate
            && !main.has(main.language.entry_point)
            && !self.leetcode_methods(Task::Count.into()).is_empty();
        if only_counts {
            return Err(Obstacle::Error(SourceError::OnlyCounts(main.language.total)));
        }
        Ok(None)
    }
}
