//! How a driver calls a function. It gets `TASK:N` and then the function's arguments on its command
//! line. It prints one marker, calls the function, and prints another marker and the value as JSON.

use nqueens_judge::{NotTriedReason, ProgramTask};

use crate::returned::MARKERS;
use crate::source::language::Language;

use crate::source::definitions::Definition;
use crate::source::file::{SourceFile, pattern};

/// The stem of every driver's file. An error there is no error of the student's.
pub(crate) const DRIVER: &str = "nqueens_driver";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    Number,
    /// Numbers with spaces between them.
    List,
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Call {
    pub(crate) function: Definition,
    /// The templates of the arguments.
    pub(crate) templates: Vec<String>,
    /// Whether its class is made with the arguments, as in `Queens(n).solve()`.
    pub(crate) constructor_takes_them: bool,
}

impl Call {
    /// `templates` are those that the user gave.
    pub(crate) fn new(
        function: &Definition,
        source: &SourceFile,
        task: ProgramTask,
        templates: Option<&[String]>,
    ) -> Self {
        let is_size =
            |parameter: &String| pattern(r"\b(n|N|size|length|len)\b").is_match(parameter);
        let usual: &[&str] = match &function.parameters[..] {
            _ if task != ProgramTask::Validate => &["{n}"],
            [first, _] if is_size(first) => &["{n}", "{placement}"],
            [_, _] => &["{placement}", "{n}"],
            _ => &["{placement}"],
        };
        let definitions = source.definitions();
        let constructors = || {
            definitions
                .iter()
                .filter(|other| other.is_constructor() && other.owner() == function.owner())
        };
        Self {
            function: function.clone(),
            templates: templates.map_or_else(
                || usual.iter().map(ToString::to_string).collect(),
                <[String]>::to_vec,
            ),
            constructor_takes_them: match function.parameters.is_empty() {
                true => function.owner().is_some() && constructors().next().is_some(),
                false => {
                    constructors().map(|constructor| constructor.parameters.len()).min() > Some(0)
                }
            },
        }
    }

    pub(crate) fn arguments(&self) -> impl Iterator<Item = Argument> {
        self.templates.iter().map(|template| match template.as_str() {
            "{placement}" | "{placement1}" => Argument::List,
            word if pattern(r"\A(-?\d+|\{(n|seed|threads|row1?|column1?)\})\z").is_match(word) => {
                Argument::Number
            }
            _ => Argument::Text,
        })
    }

    /// The arguments as source text. `each` gets an argument, and its index on the command line.
    pub(crate) fn written(&self, each: impl Fn(Argument, usize) -> String) -> String {
        self.arguments()
            .zip(2..)
            .map(|(argument, index)| each(argument, index))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// What the constructor gets of these arguments, and what the function gets.
    pub(crate) fn parted<'a>(&self, arguments: &'a str) -> [&'a str; 2] {
        let to_function = !(self.constructor_takes_them && self.function.parameters.is_empty());
        [self.constructor_takes_them, to_function]
            .map(|gets_them| if gets_them { arguments } else { "" })
    }

    /// Why the function cannot be called with these arguments. In C it may have more, for its result.
    pub(crate) fn mismatch(&self, language: Language) -> Option<NotTriedReason> {
        let wanted = self.function.parameters.len();
        let given = self.templates.len();
        let outputs = if language == Language::C { 2 } else { 0 };
        let name = self.function.full_name();
        let parameters = self.function.parameters.join(", ");
        let cause =
            format!("{name}({parameters}) takes {wanted} arguments, and we have {given} to give");
        (wanted > given + outputs).then(|| NotTriedReason::with_hint(cause, "--args gives others"))
    }
}

/// A driver's text, with its placeholders filled in.
pub(crate) fn driver(template: &str, values: &[(&str, &str)]) -> String {
    let value = |found: &regex::Captures<'_>| {
        let known = values.iter().chain(&MARKERS).find(|(name, _)| *name == &found[1]);
        known.map_or(&found[0], |(_, value)| value).to_owned()
    };
    pattern(r"\$([A-Z_]+)").replace_all(template, value).into()
}
