//! From a hand-in and a convention to a program.

mod leetcode;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use nqueens_core::{Cancel, Task};
use nqueens_external::{BuildError, Change, Convention, Duty, Maker, Program, Standing, Workshop};

use crate::call::Call;
use crate::error::SourceError;
use crate::fixed_size::FixedSize;
use crate::hand_in::HandIn;
use crate::languages::is_c_family;
use crate::recipe::Recipe;
use crate::source::{LARGEST_SOURCE, Source};
use crate::{rejection, suggestions};

/// Makes the programs of one hand-in. Each way to build it is followed once, and its temporary
/// folder lasts until the kit and its programs are dropped.
#[derive(Debug)]
pub struct Kit {
    pub(crate) hand_in: HandIn,
    pub(crate) sources: Vec<Source>,
    pub(crate) cancel: Cancel,
    pub(crate) cache: Workshop,
    built: Mutex<HashMap<Recipe, Program>>,
}

/// Why there is no program.
enum Obstacle {
    Error(SourceError),
    /// An option might settle it.
    Unclear(String),
}

impl From<String> for Obstacle {
    fn from(reason: String) -> Self {
        Self::Unclear(reason)
    }
}

/// What is asked for.
#[derive(Clone, Copy)]
struct Order<'a> {
    duty: Duty,
    convention: &'a Convention,
}

impl Kit {
    /// `cancel` stops its compilers.
    pub fn new(hand_in: HandIn, cancel: &Cancel) -> Result<Arc<Self>, SourceError> {
        let sources: Vec<_> =
            hand_in.files.iter().filter_map(|(path, bytes)| Source::new(path, bytes)).collect();
        if sources.iter().any(|source| source.bytes.len() > LARGEST_SOURCE) {
            return Err(SourceError::TooLarge);
        }
        let cache = Workshop::new(cancel).map_err(SourceError::Build)?;
        Ok(Arc::new(Self {
            hand_in,
            sources,
            cache,
            cancel: cancel.clone(),
            built: Mutex::default(),
        }))
    }

    /// The program for this duty, named after the hand-in. One that does not compile is
    /// [broken](Program::broken), and one that lacks something is [untried](Program::untried).
    ///
    /// Where the source leaves open how it is called, each way is tried on a small board.
    pub fn program(
        self: &Arc<Self>,
        duty: Duty,
        convention: &Convention,
    ) -> Result<Program, SourceError> {
        let program = match self.chosen(Order { duty, convention }) {
            Ok(program) => program,
            Err(Obstacle::Error(error)) => return Err(error),
            Err(Obstacle::Unclear(reason)) => {
                Program::untried(reason, Task::All).asked(duty, convention)
            }
        };
        Ok(program.with_name(&self.hand_in.name).made_by(Arc::clone(self) as Arc<dyn Maker>))
    }

    fn chosen(&self, order: Order<'_>) -> Result<Program, Obstacle> {
        let recipe = self.recipe(order)?;
        let is_ours_to_choose =
            recipe.call.is_none() && recipe.build.is_none() && recipe.command.is_none();
        let method = if is_ours_to_choose { self.leetcode_recipe(order, &recipe)? } else { None };
        let whole = || self.whole(order, &recipe);
        let Some(method) = method else { return Ok(self.freed(whole()?, order, &recipe)) };
        let mentions = |name: &str| {
            self.sources.iter().map(|source| source.code.matches(name).count()).sum::<usize>()
        };
        let is_called = method.call.as_ref().is_some_and(|call| mentions(&call.function.name) > 1);
        let method = || self.built(&method, order);
        let main = recipe.main.map(|main| &self.sources[main]);
        if main.is_none_or(|main| !main.has(main.language.entry_point)) {
            method()
        } else if self.takes_input(recipe.main) {
            self.further(whole()?, Standing::Unreadable, method)
        } else if !is_called
            && let program = whole()?
            && program.try_out(&self.cancel) == Standing::Fixed
            && method()?.try_out(&self.cancel) != Standing::Understood
        {
            // The method is only a leftover beside it.
            Ok(self.freed(program, order, &recipe))
        } else {
            // What stands beside the method is only a demonstration.
            self.further(method()?, Standing::Failing, || Ok(self.freed(whole()?, order, &recipe)))
        }
    }

    /// The first, unless it falls short of `enough` and the second gets further.
    fn further(
        &self,
        first: Program,
        enough: Standing,
        second: impl FnOnce() -> Result<Program, Obstacle>,
    ) -> Result<Program, Obstacle> {
        let standing = first.try_out(&self.cancel);
        if standing >= enough || standing == Standing::Late {
            return Ok(first);
        }
        let second = second()?;
        Ok(if second.try_out(&self.cancel) > standing { second } else { first })
    }

    /// What the convention asks for, before any choice of ours.
    fn recipe(&self, Order { duty, convention }: Order<'_>) -> Result<Recipe, Obstacle> {
        let mut recipe = Recipe {
            build: convention.build.clone(),
            command: convention.command.clone(),
            ..Recipe::default()
        };
        let has_own_way = recipe.build.is_some() || recipe.command.is_some();
        if self.sources.is_empty() && (!has_own_way || self.hand_in.files.is_empty()) {
            return Err(Obstacle::Error(if self.hand_in.is_lone_file {
                SourceError::Language
            } else {
                SourceError::NoSource
            }));
        }
        let named = convention.main.as_deref();
        let Some(name) = &convention.function else {
            let main = self.one_of(&self.starters(), named, "starts the program");
            let has_method = || !self.leetcode_methods(duty).is_empty();
            recipe.main = if named.is_none() && (has_own_way || has_method()) {
                main.ok()
            } else {
                Some(main?)
            };
            return Ok(recipe);
        };
        let definers = self.definers(name);
        let missing = || format!("it has no function {name}");
        definers.first().ok_or_else(missing)?;
        let files: Vec<_> = definers.iter().map(|(file, _)| *file).collect();
        let main = self.one_of(&files, named, &format!("has the {name} to call"))?;
        let function = (self.sources[main].language.definitions)(&self.sources[main]);
        let function = definers
            .iter()
            .find(|(file, _)| *file == main)
            .map(|(_, found)| found)
            .or(function.iter().rfind(|found| found.name == *name));
        let call = Call::new(
            function.ok_or_else(missing)?,
            &self.sources[main],
            duty,
            convention.args.as_deref(),
        );
        call.mismatch(self.sources[main].language.name).map_or(Ok(()), Err)?;
        Ok(Recipe { main: Some(main), call: Some(call), ..recipe })
    }

    /// It gets n on stdin. If its code looks at its arguments, it gets n there too, unless it does
    /// better without.
    fn whole(&self, order: Order<'_>, recipe: &Recipe) -> Result<Program, Obstacle> {
        let main = recipe.main.map(|main| &self.sources[main]);
        let is_plain = recipe.call.is_none() && recipe.command.is_none();
        let program = self.built(recipe, order)?;
        if is_plain
            && recipe.build.is_none()
            && main.is_some_and(|main| {
                !main.language.is_scripted && !main.has(main.language.entry_point)
            })
        {
            return Err("it has no main, so nothing calls its functions; --function names one"
                .to_owned()
                .into());
        }
        let looks =
            self.akin(recipe.main).any(|(_, source)| (source.language.looks_at_arguments)(source));
        if !(is_plain && looks && order.convention.args.is_none()) {
            return Ok(program);
        }
        let argument = if order.duty == Duty::Validate { "{placement}" } else { "{n}" };
        self.further(
            program.clone().with_usual_arguments(vec![argument.into()]),
            Standing::Understood,
            || Ok(program),
        )
    }

    /// Notes the size that its source fixes, and with `free_n` has that replaced.
    fn freed(&self, program: Program, order: Order<'_>, recipe: &Recipe) -> Program {
        let is_deaf =
            recipe.call.is_none() && recipe.command.is_none() && !self.takes_input(recipe.main);
        let program = program.with_deafness(is_deaf);
        let wants_edit = order.convention.free_n
            && (is_deaf || program.try_out(&self.cancel) == Standing::Fixed);
        match self.fixed_size(recipe.main) {
            None if wants_edit => program
                .with_note("We found no constant that fixes n, so nothing was changed.".into()),
            Some(fixed) if wants_edit && fixed.elsewhere.is_empty() => {
                let note = format!(
                    "In our copy, n took the place of {} on {}: {}",
                    fixed.size,
                    fixed.place(&self.sources),
                    fixed.line(&self.sources)
                );
                program.with_size_in_source(fixed.size, true).with_note(note)
            }
            Some(fixed) if wants_edit => {
                let note = format!(
                    "Nothing was changed, since the size {} stands in several places: {} and {}.",
                    fixed.size,
                    fixed.place(&self.sources),
                    fixed.elsewhere[0]
                );
                program.with_size_in_source(fixed.size, false).with_note(note)
            }
            Some(fixed) if is_deaf => program.with_size_in_source(fixed.size, false),
            _ => program,
        }
    }

    fn built(
        &self,
        recipe: &Recipe,
        Order { duty, convention }: Order<'_>,
    ) -> Result<Program, Obstacle> {
        let known = self.built.lock().unwrap_or_else(PoisonError::into_inner).get(recipe).cloned();
        let program = match known.map_or_else(|| recipe.follow(self), Ok) {
            Ok(program) => program,
            Err(error @ BuildError::NoTool(_)) => {
                return Err(Obstacle::Error(SourceError::Build(error)));
            }
            Err(error) => rejection::program_for(&error),
        };
        self.built
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(recipe.clone(), program.clone());
        let program = program.asked(duty, convention);
        Ok(match &recipe.call {
            Some(call) => {
                program.with_driver().calling(format!("{duty}:{{n}}"), call.templates.clone())
            }
            None => program,
        })
    }

    /// The sources that may be a part of the program that this one starts, with their indices.
    pub(crate) fn akin(&self, main: Option<usize>) -> impl Iterator<Item = (usize, &Source)> {
        self.sources.iter().enumerate().filter(move |&(file, source)| {
            main.is_none_or(|main| {
                let own = &self.sources[main];
                let is_alike = own.language.name == source.language.name
                    || is_c_family(own) && is_c_family(source);
                let is_named = || source.language.is_scripted && own.text().contains(source.stem());
                file == main || is_alike && (!source.has(source.language.entry_point) || is_named())
            })
        })
    }

    fn takes_input(&self, main: Option<usize>) -> bool {
        self.akin(main)
            .any(|(_, source)| source.has(source.language.input) || uses_arguments(source))
    }

    pub(crate) fn fixed_size(&self, main: Option<usize>) -> Option<FixedSize> {
        let mut files: Vec<_> = self.akin(main).map(|(file, _)| file).collect();
        files.retain(|&file| !self.hand_in.helpers.contains(&self.sources[file].path));
        FixedSize::find(&self.sources, &files)
    }
}

/// A `main` in C often has parameters that it never uses.
fn uses_arguments(source: &Source) -> bool {
    let is_unused = is_c_family(source) && source.code.matches("argv").count() == 1;
    (source.language.looks_at_arguments)(source) && !is_unused
}

impl Maker for Kit {
    fn origin(&self) -> Vec<String> {
        vec!["--source".into(), self.hand_in.origin.to_string_lossy().into()]
    }

    fn make(self: Arc<Self>, duty: Duty, convention: &Convention) -> Program {
        self.program(duty, convention)
            .unwrap_or_else(|error| Program::untried(error.to_string(), Task::All))
    }

    fn make_for_size(&self, duty: Duty, convention: &Convention, size: usize) -> Program {
        let order = Order { duty, convention };
        let program = self
            .recipe(order)
            .and_then(|recipe| self.built(&Recipe { size: Some(size), ..recipe }, order));
        program.unwrap_or_else(|_| Program::untried("it cannot be built for this size", Task::All))
    }

    fn suggestions(&self, duty: Duty, convention: &Convention) -> Vec<Vec<Change>> {
        suggestions::for_kit(self, duty, convention)
    }
}
