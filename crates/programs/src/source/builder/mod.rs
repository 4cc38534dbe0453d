//! From a hand-in and its options to a program.

mod fixed_size;
mod leetcode;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use nqueens_compare::{Transcript, Understanding};
use nqueens_conformance::{Trial, published};
use nqueens_core::{Cancel, Task};
use nqueens_judge::{Ending, NotTriedReason, ProgramTask};

use super::build_folder::{BuildError, Folder};
use super::call::Call;
use super::error::SourceError;
use super::file::{LARGEST_SOURCE, SourceFile, pattern};
use super::hand_in::HandIn;
use super::language::Language;
use super::languages::{self, is_c_family};
use super::recipe::BuildRecipe;
use super::rejection;
use crate::examination::Examined;
use crate::options::ProgramOptions;
use crate::process::Sandbox;
use crate::program::{Program, Start};

/// Makes the programs of one hand-in. Each way to build it is followed once, and each program runs
/// in a new copy of that build.
#[derive(Debug)]
pub struct Builder {
    pub(super) hand_in: HandIn,
    pub(super) sources: Vec<SourceFile>,
    /// Those that count as the work. With none, all do.
    pub(super) languages: Vec<Language>,
    pub(super) cache: Arc<Folder>,
    sandbox: Option<Arc<Sandbox>>,
    cancel: Cancel,
    built: Mutex<HashMap<BuildRecipe, Result<Start, Ending>>>,
}

/// Why there is no program.
enum Refusal {
    Error(SourceError),
    /// An option might settle it.
    Unclear(NotTriedReason),
}

impl From<NotTriedReason> for Refusal {
    fn from(obstacle: NotTriedReason) -> Self {
        Self::Unclear(obstacle)
    }
}

/// What is asked for.
#[derive(Clone, Copy)]
struct BuildRequest<'a> {
    task: ProgramTask,
    options: &'a ProgramOptions,
}

impl Builder {
    /// Only files in `languages` count as the work, unless that is empty. `cancel` stops the
    /// compilers.
    pub fn new(
        hand_in: HandIn,
        languages: &[Language],
        sandbox: Option<Arc<Sandbox>>,
        cancel: &Cancel,
    ) -> Result<Arc<Self>, SourceError> {
        let sources: Vec<_> =
            hand_in.files.iter().filter_map(|(path, bytes)| SourceFile::new(path, bytes)).collect();
        if sources.iter().any(|source| source.bytes.len() > LARGEST_SOURCE) {
            return Err(SourceError::TooLarge);
        }
        let cache = Folder::new(cancel, sandbox.clone())
            .map_err(|error| SourceError::Build(BuildError::Io(error).to_string()))?;
        let (languages, cache, cancel) = (languages.into(), Arc::new(cache), cancel.clone());
        Ok(Arc::new(Self {
            hand_in,
            sources,
            languages,
            cache,
            sandbox,
            cancel,
            built: Mutex::default(),
        }))
    }

    /// The program for this task, named after the hand-in. One that does not compile fails each
    /// run, and one that lacks something is not tried.
    ///
    /// Where the source leaves open how it is called, each way is tried on a small board.
    pub fn program(
        self: &Arc<Self>,
        task: ProgramTask,
        options: &ProgramOptions,
    ) -> Result<Program, SourceError> {
        let mut program = match self.choose(BuildRequest { task, options }) {
            Ok(program) => program,
            Err(Refusal::Error(error)) => return Err(error),
            Err(Refusal::Unclear(obstacle)) => {
                Program::of(Err(Ending::Prevented(obstacle)), task, options)
            }
        };
        if self.teachers_files_answer(&program) {
            let cause =
                "the assignment's own files give the right answers, even without this hand-in";
            program.start = Err(Ending::Prevented(cause.to_owned().into()));
        }
        program.origin.builder = Some(Arc::clone(self));
        Ok(program.with_name(&self.hand_in.name))
    }

    /// The student's file that has several of the published counts in its code, if one has.
    pub fn file_with_known_counts(&self) -> Option<&str> {
        // The counts below n = 7 are small enough to be anything.
        let counts: Vec<_> =
            (7..=16).filter_map(published::total).map(|count| count.to_string()).collect();
        let has_table = |text: &str| {
            let numbers: Vec<_> =
                pattern(r"\b\d+\b").find_iter(text).map(|number| number.as_str()).collect();
            let has_sequence = numbers.windows(4).any(|four| four == ["2", "10", "4", "40"]);
            let known = counts.iter().filter(|count| numbers.contains(&count.as_str())).count();
            let has_seven_and_eight = numbers.contains(&"40") && numbers.contains(&"92");
            has_sequence || known >= 3 || has_seven_and_eight
        };
        let sources = self
            .sources
            .iter()
            .filter(|source| !super::choice::is_aside(source))
            .map(|source| (&source.path, source.without_comments()));
        let scripts = self.hand_in.files.iter().filter(|(path, _)| path.ends_with(".sh"));
        let mut texts = sources
            .chain(scripts.map(|(path, bytes)| (path, String::from_utf8_lossy(bytes).into())));
        texts
            .find(|(path, text)| self.hand_in.is_own(path) && has_table(text))
            .map(|(path, _)| path.as_str())
    }

    /// The flags that give this hand-in to `nqueens check`.
    pub(crate) fn flags(&self) -> Vec<String> {
        let confined = self.sandbox.as_ref().map(|_| "--confined".into());
        confined
            .into_iter()
            .chain(["--source".into(), self.hand_in.origin.to_string_lossy().into()])
            .collect()
    }

    /// Whether a program that does not start from the student's own file is right without any of them.
    fn teachers_files_answer(&self, program: &Program) -> bool {
        let is_own = program.origin.file.as_ref().is_some_and(|file| self.hand_in.is_own(file));
        let has_own_way = program.options.command.is_some() || program.options.build.is_some();
        let starts_from_own_file = is_own && !has_own_way;
        if starts_from_own_file || self.hand_in.teachers_files.is_empty() || program.start.is_err()
        {
            return false;
        }
        let mut alone = self.hand_in.clone();
        alone.files.retain(|path, _| !self.hand_in.is_own(path));
        alone.teachers_files.clear();
        let builder = Self::new(alone, &[], self.sandbox.clone(), &self.cancel);
        let mut options = program.options.clone();
        let is_teachers_source =
            |file: &&String| !is_own && self.sources.iter().any(|source| source.path == **file);
        let start = program.origin.file.as_ref().filter(is_teachers_source);
        options.main = options.main.or(start.and_then(|file| file.parse().ok()));
        builder
            .and_then(|builder| builder.program(program.task, &options))
            .is_ok_and(|control| self.sample(&control).is_right())
    }

    fn choose(&self, order: BuildRequest<'_>) -> Result<Program, Refusal> {
        let files = self.files_for(order)?;
        let main = files.first().copied();
        let mut program = match (&order.options.function, main) {
            (Some(name), Some(main)) => {
                let recipe = BuildRecipe {
                    call: Some(self.call(main, name, order)?),
                    ..BuildRecipe::of(order.options, Some(main))
                };
                self.with_size_noted(self.built(&recipe, order)?, &recipe)
            }
            _ => self.whole_or_method(order, &BuildRecipe::of(order.options, main))?,
        };
        program.origin.other_files =
            files.iter().skip(1).map(|&file| self.sources[file].path.clone()).collect();
        Ok(program)
    }

    /// The files that could be the work, the likeliest first. With the user's own command or build
    /// there need be none.
    fn files_for(
        &self,
        BuildRequest { task, options }: BuildRequest<'_>,
    ) -> Result<Vec<usize>, Refusal> {
        let has_own_way = options.build.is_some() || options.command.is_some();
        let has_own_files = self.hand_in.files.keys().any(|path| self.hand_in.is_own(path));
        if self.own_sources().is_empty()
            && !(has_own_way && has_own_files && self.languages.is_empty())
        {
            return Err(Refusal::Error(
                match self.hand_in.is_lone_file && self.languages.is_empty() {
                    true => SourceError::Language,
                    false => SourceError::NoSource(languages::names(&self.languages)),
                },
            ));
        }
        let named = options.main.as_deref().map(String::as_str);
        if let Some(name) = &options.function {
            let definers = Some(self.definers(name)).filter(|files| !files.is_empty());
            return Ok(self.candidates(definers.ok_or_else(|| no_function(name))?, named)?);
        }
        let mut starters = self.starters();
        if has_own_way && named.is_none() {
            starters.truncate(if starters.len() == 1 { 1 } else { 0 });
        } else if !starters.iter().any(|&file| self.is_whole_program(file)) && !is_fed(options) {
            starters = Some(self.leetcode_files(task))
                .filter(|files| !files.is_empty())
                .unwrap_or(starters);
        }
        Ok(self.candidates(starters, named)?)
    }

    fn is_whole_program(&self, file: usize) -> bool {
        self.sources[file].has(self.sources[file].language.entry_point)
    }

    fn call(
        &self,
        file: usize,
        name: &str,
        order: BuildRequest<'_>,
    ) -> Result<Call, NotTriedReason> {
        let source = &self.sources[file];
        let function = self
            .definition(file, name)
            .filter(|_| self.own_sources().contains(&file))
            .ok_or_else(|| no_function(name))?;
        let call = Call::new(
            function,
            source,
            order.task,
            order.options.args.as_deref().map(Vec::as_slice),
        );
        call.mismatch(source.language.name).map_or(Ok(call), Err)
    }

    /// The whole program, or LeetCode's method if that is the work and the rest only shows it off.
    fn whole_or_method(
        &self,
        order: BuildRequest<'_>,
        recipe: &BuildRecipe,
    ) -> Result<Program, Refusal> {
        let whole =
            || self.whole(order, recipe).map(|program| self.with_size_noted(program, recipe));
        let is_ours_to_choose =
            recipe.build.is_none() && recipe.command.is_none() && !is_fed(order.options);
        let Some(main) = recipe.main.filter(|_| is_ours_to_choose) else { return whole() };
        // The method may lie in a file that the program only uses.
        let mut elsewhere = self.leetcode_files(order.task);
        elsewhere.retain(|&file| !self.is_whole_program(file) && self.is_whole_program(main));
        let mut files =
            [main].into_iter().chain(elsewhere.first().copied().filter(|_| elsewhere.len() == 1));
        let Some((file, call)) =
            files.find_map(|file| Some((file, self.leetcode_call(file, order.task)?)))
        else {
            let only_counts = order.task != ProgramTask::Validate
                && !self.is_whole_program(main)
                && self.leetcode_call(main, Task::Count.into()).is_some();
            return if only_counts {
                Err(Refusal::Error(SourceError::OnlyCounts(self.sources[main].language.total)))
            } else {
                whole()
            };
        };
        let is_called = self
            .sources
            .iter()
            .map(|source| source.code.matches(&call.function.name).count())
            .sum::<usize>()
            > 1;
        let method = || {
            self.built(
                &BuildRecipe {
                    main: Some(file),
                    call: Some(call.clone()),
                    ..BuildRecipe::default()
                },
                order,
            )
        };
        if !self.is_whole_program(main) {
            method()
        } else if self.takes_input(recipe.main) {
            self.further(whole()?, Understanding::Unreadable, method)
        } else if !is_called
            && let program = whole()?
            && self.reach(&program) == Understanding::FixedSize
            && self.reach(&method()?) != Understanding::Understood
        {
            // The method is only a leftover beside it.
            Ok(program)
        } else {
            self.further(method()?, Understanding::Failing, whole)
        }
    }

    /// It gets n on stdin. If its code looks at its arguments, it gets n there too, unless it does
    /// better without.
    fn whole(&self, order: BuildRequest<'_>, recipe: &BuildRecipe) -> Result<Program, Refusal> {
        let program = self.built(recipe, order)?;
        let lacks_main = recipe.main.is_some_and(|main| {
            !self.sources[main].language.is_scripted && !self.is_whole_program(main)
        });
        if lacks_main && recipe.command.is_none() && recipe.build.is_none() {
            return Err(NotTriedReason::with_hint(
                "it has no main, so nothing calls its functions",
                "--function names one",
            )
            .into());
        }
        let looks = self
            .parts_of(recipe.main)
            .any(|(_, source)| (source.language.looks_at_arguments)(source));
        if recipe.command.is_some() || !looks || order.options.args.is_some() {
            return Ok(program);
        }
        let mut with_argument = program.clone();
        with_argument.usual_arguments =
            vec![if order.task == ProgramTask::Validate { "{placement}" } else { "{n}" }.into()];
        self.further(with_argument, Understanding::Understood, || Ok(program))
    }

    fn sample(&self, program: &Program) -> Transcript {
        let mut trial = Trial::default();
        trial.interrupt = self.cancel.clone();
        Examined::sample(program, &trial).transcript
    }

    fn reach(&self, program: &Program) -> Understanding {
        self.sample(program).reach()
    }

    /// The first, unless it falls short of `enough` and the second gets further.
    fn further(
        &self,
        first: Program,
        enough: Understanding,
        second: impl FnOnce() -> Result<Program, Refusal>,
    ) -> Result<Program, Refusal> {
        let reach = self.reach(&first);
        if reach >= enough || reach == Understanding::Late {
            return Ok(first);
        }
        let second = second()?;
        Ok(if self.reach(&second) > reach { second } else { first })
    }

    fn built(
        &self,
        recipe: &BuildRecipe,
        BuildRequest { task, options }: BuildRequest<'_>,
    ) -> Result<Program, Refusal> {
        let known = self.built.lock().unwrap_or_else(PoisonError::into_inner).get(recipe).cloned();
        let start = match known.ok_or(()).or_else(|()| recipe.follow(self).map(Ok)) {
            Ok(start) => start,
            Err(error @ BuildError::NoTool(_)) => {
                return Err(Refusal::Error(SourceError::Build(error.to_string())));
            }
            Err(error) => Err(rejection::ending(self, error)),
        };
        self.built
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(recipe.clone(), start.clone());
        let mut program = Program::of(start.and_then(in_new_folder), task, options);
        let named_by_command = || {
            let mut words =
                recipe.command.iter().flatten().map(|word| word.trim_start_matches("./"));
            words.find(|&word| self.hand_in.files.contains_key(word)).map(String::from)
        };
        program.origin.file =
            recipe.main.map(|main| self.sources[main].path.clone()).or_else(named_by_command);
        if let Some((call, start)) = recipe.call.as_ref().zip(program.start.as_mut().ok()) {
            start.templates.push(format!("{task}:{{n}}"));
            program.usual_arguments.clone_from(&call.templates);
        }
        program.origin.has_driver = recipe.call.is_some();
        Ok(program)
    }

    /// The sources that may be a part of the program that this one starts, with their indices.
    pub(super) fn parts_of(
        &self,
        main: Option<usize>,
    ) -> impl Iterator<Item = (usize, &SourceFile)> {
        self.sources.iter().enumerate().filter(move |&(file, source)| {
            main.is_none_or(|main| {
                let own = &self.sources[main];
                let is_imported =
                    || source.language.is_scripted && own.text().contains(source.stem());
                let is_part = || !self.is_whole_program(file) || is_imported();
                file == main || (own.builds_with(source) && is_part())
            })
        })
    }

    fn takes_input(&self, main: Option<usize>) -> bool {
        self.parts_of(main)
            .any(|(_, source)| source.has(source.language.input) || uses_arguments(source))
    }
}

/// The same start, in a copy of the folder in which it was built.
fn in_new_folder(mut start: Start) -> Result<Start, Ending> {
    let Some(built) = start.folder.take() else { return Ok(start) };
    let copy = built
        .copy()
        .map_err(|error| Ending::Prevented(BuildError::Io(error).to_string().into()))?;
    for word in start.fixed.iter_mut().chain(&mut start.templates) {
        *word = word.replace(&*built.path().to_string_lossy(), &copy.path().to_string_lossy());
    }
    Ok(Start { folder: Some(Arc::new(copy)), ..start })
}

/// Whether the options say what the program is given, so that no method may take its place.
fn is_fed(options: &ProgramOptions) -> bool {
    options.args.is_some()
        || options.stdin.is_some()
        || options.input_file.is_some()
        || options.output_file.is_some()
}

fn no_function(name: &str) -> NotTriedReason {
    format!("it has no function {name}").into()
}

/// A `main` in C often has parameters that it never uses.
fn uses_arguments(source: &SourceFile) -> bool {
    let is_unused = is_c_family(source) && source.code.matches("argv").count() == 1;
    (source.language.looks_at_arguments)(source) && !is_unused
}
