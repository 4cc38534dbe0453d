//! LeetCode's method, which is called unasked where a hand-in has it.

use nqueens_core::Task;
use nqueens_judge::ProgramTask;

use super::Builder;
use crate::source::call::Call;
use crate::source::file::pattern;

impl Builder {
    /// The call of a file's method for this task. The boards that `solveNQueens` lists answer every
    /// task but `valid`.
    pub(super) fn leetcode_call(&self, file: usize, task: ProgramTask) -> Option<Call> {
        let source = &self.sources[file];
        let names = match task.task()? {
            Task::Count => vec![source.language.total, source.language.solve],
            _ => vec![source.language.solve],
        };
        names.into_iter().find_map(|name| {
            let function = self.definition(file, name)?;
            let call = Call::new(function, source, task, None);
            // Many a program has a helper of that name, which takes a row or a board.
            let takes_size = function
                .parameters
                .first()
                .is_some_and(|first| pattern(r"\b(n|N|A|size)\b").is_match(first));
            let is_meant = takes_size
                || function.owner() == Some("Solution")
                || !source.has(source.language.entry_point);
            let returns = !pattern(r"\bvoid\s*\z").is_match(&function.lead);
            (is_meant && returns && call.mismatch(source.language.name).is_none()).then_some(call)
        })
    }

    /// The student's files that have such a method.
    pub(super) fn leetcode_files(&self, task: ProgramTask) -> Vec<usize> {
        let names = ["solveNQueens", "totalNQueens", "solve_n_queens", "total_n_queens"];
        let mut files: Vec<_> = names.into_iter().flat_map(|name| self.definers(name)).collect();
        files.sort_unstable();
        files.dedup();
        files.retain(|&file| self.leetcode_call(file, task).is_some());
        files
    }
}
