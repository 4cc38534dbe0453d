//! From `KEY=VALUE:KEY=VALUE` to a solver with those options.

use std::sync::Arc;

use crate::{Info, Settings, Solver, SolverOption};

/// Why options cannot be set. The message ends with the options that there are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(String);

/// A solver like `solver`, with the options `KEY=VALUE:KEY=VALUE` and the defaults of the rest.
/// Its name is `NAME:KEY=VALUE:KEY=VALUE`.
pub fn configure(solver: &dyn Solver, options: &str) -> Result<Arc<dyn Solver>, OptionError> {
    let info = solver.info();
    solver.with_settings(Settings::read(&info, options)?).ok_or_else(|| takes_none(&info))
}

impl Settings {
    /// Reads `KEY=VALUE:KEY=VALUE` as options of the solver that `info` describes.
    pub fn read(info: &Info, options: &str) -> Result<Self, OptionError> {
        if info.options.is_empty() {
            return Err(takes_none(info));
        }
        read(options, &info.options).map_err(|fault| {
            let good: Vec<_> = info.options.iter().map(summary).collect();
            OptionError(format!("{fault}; {} takes {}", info.algorithm(), good.join(", ")))
        })
    }
}

fn takes_none(info: &Info) -> OptionError {
    OptionError(format!("{} has no options", info.algorithm()))
}

fn summary(option: &SolverOption) -> String {
    format!("`{}` ({})", option.name, option.allowed)
}

fn read(options: &str, declared: &[SolverOption]) -> Result<Settings, String> {
    let mut settings = Settings::default();
    for pair in options.split(':') {
        let Some((key, text)) = pair.split_once('=') else {
            return Err(format!("an option is written KEY=VALUE, which {pair:?} is not"));
        };
        let (key, text) = (key.trim(), text.trim());
        let Some(option) = declared.iter().find(|option| option.name == key) else {
            return Err(format!("there is no option {key:?}"));
        };
        if settings.get(key).is_some() {
            return Err(format!("`{key}` is given twice"));
        }
        let Some(value) = option.allowed.read(text) else {
            let is_huge = text.parse::<f64>().is_ok_and(|number| number >= u64::MAX as f64);
            let reason = if is_huge { ", which is too large" } else { "" };
            return Err(format!("`{key}` cannot be {text:?}{reason}"));
        };
        settings.set(option.name, value, text);
    }
    Ok(settings)
}
