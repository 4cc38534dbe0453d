//! The values of the options. Each is checked once, as clap or serde reads it.

use std::fmt::Debug;
use std::ops::Deref;
use std::path::{Component, Path};
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use nqueens_formats::{Dialect, Format, Ignore};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumMessage, VariantArray};

use crate::template::{self, OF_A_BUILD, OF_A_QUESTION};

/// One kind of text that an option takes.
pub trait Syntax: Clone + Debug + Send + Sync + 'static {
    type Value: Clone + Debug + Send + Sync;

    fn parse(text: &str) -> Result<Self::Value, String>;
}

/// An option's value, with the text that it was read from.
#[derive(Clone, Debug)]
pub struct Parsed<S: Syntax> {
    text: String,
    value: S::Value,
}

impl<S: Syntax> Parsed<S> {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

impl<S: Syntax> Deref for Parsed<S> {
    type Target = S::Value;

    fn deref(&self) -> &S::Value {
        &self.value
    }
}

impl<S: Syntax> FromStr for Parsed<S> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self { text: text.into(), value: S::parse(text)? })
    }
}

impl<S: Syntax> Serialize for Parsed<S> {
    fn serialize<Out: Serializer>(&self, out: Out) -> Result<Out::Ok, Out::Error> {
        out.serialize_str(&self.text)
    }
}

impl<'de, S: Syntax> Deserialize<'de> for Parsed<S> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

macro_rules! syntax {
    ($name:ident -> $value:ty = $parse:expr) => {
        #[derive(Clone, Debug)]
        pub struct $name;

        impl Syntax for $name {
            type Value = $value;

            fn parse(text: &str) -> Result<$value, String> {
                $parse(text)
            }
        }
    };
}

syntax!(FunctionName -> String = function_name);
syntax!(FileName -> String = |text| file_name(with_placeholders(text, &["n"])?));
syntax!(BuildCommand -> Vec<String> = |text| command(text, OF_A_BUILD));
syntax!(RunCommand -> Vec<String> = |text| command(text, &[OF_A_BUILD, OF_A_QUESTION].concat()));
syntax!(Arguments -> Vec<String> = |text| words(with_placeholders(text, OF_A_QUESTION)?));
syntax!(Input -> String = |text| Ok(with_placeholders(text, OF_A_QUESTION)?.replace(r"\n", "\n")));
syntax!(Mark -> String = mark);
syntax!(Pattern -> Ignore = |text| Ignore::new([text]).map_err(|error| error.to_string()));

/// A whole number from 1 to `MOST`.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(try_from = "f64")]
pub struct UpTo<const MOST: u64>(pub u64);

/// How often a check asks each question.
pub type Repeats = UpTo<10_000>;
pub type Megabytes = UpTo<{ 1 << 20 }>;

impl<const MOST: u64> TryFrom<f64> for UpTo<MOST> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        match number.fract() == 0.0 && (1.0..=MOST as f64).contains(&number) {
            true => Ok(Self(number as u64)),
            false => Err(format!("it must be a whole number from 1 to {MOST}")),
        }
    }
}

impl<const MOST: u64> FromStr for UpTo<MOST> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim().parse().unwrap_or(f64::NAN).try_into()
    }
}

/// Reads a dialect's name for clap. Help shows only the first name of each.
pub fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    let value = |dialect: &Dialect| {
        PossibleValue::new(dialect.to_string())
            .aliases(dialect.get_serializations().iter().copied())
    };
    PossibleValuesParser::new(Dialect::VARIANTS.iter().map(value))
        .try_map(|name| name.parse::<Dialect>())
}

/// Reads a format's name for clap.
pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMED.iter().map(Format::to_string))
        .try_map(|name| name.parse::<Format>())
}

/// A module for `serde(with)`, for an option that is one of these names.
macro_rules! by_name {
    ($module:ident, $kind:ty, $every:expr) => {
        pub(super) mod $module {
            use super::*;

            pub fn serialize<S: Serializer>(
                value: &Option<$kind>,
                out: S,
            ) -> Result<S::Ok, S::Error> {
                value.map(|value| value.to_string()).serialize(out)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(
                input: D,
            ) -> Result<Option<$kind>, D::Error> {
                let names = Vec::from_iter($every.iter().map(<$kind>::to_string)).join(", ");
                let value =
                    String::deserialize(input)?.parse().ok().filter(|value| $every.contains(value));
                value
                    .map(Some)
                    .ok_or_else(|| D::Error::custom(format!("it must be one of {names}")))
            }
        }
    };
}

by_name!(dialect, Dialect, Dialect::VARIANTS);
by_name!(format, Format, Format::NAMED);

fn mark(text: &str) -> Result<String, String> {
    if text.trim().is_empty() { Err("a mark cannot be blank".into()) } else { Ok(text.into()) }
}

/// The name goes into a driver's source, so it can be nothing but a name.
fn function_name(text: &str) -> Result<String, String> {
    let name = text.trim().trim_end_matches("()").replace("::", ".");
    let is_name = |part: &str| {
        part.starts_with(|first: char| !first.is_ascii_digit())
            && part.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
    };
    let is_whole = name.split('.').all(is_name) && name.split('.').count() <= 2;
    if is_whole {
        Ok(name)
    } else {
        Err("it must be a name, such as queens or Solver.solve".into())
    }
}

fn with_placeholders<'a>(text: &'a str, known: &[&str]) -> Result<&'a str, String> {
    match template::names_in(text).find(|name| !known.contains(name)) {
        Some(name) => Err(format!("{{{name}}} is none of {{{}}}", known.join("}, {"))),
        None => Ok(text),
    }
}

fn words(text: &str) -> Result<Vec<String>, String> {
    shell_words::split(text).map_err(|error| error.to_string())
}

fn command(text: &str, known: &[&str]) -> Result<Vec<String>, String> {
    let words = words(with_placeholders(text, known)?)?;
    match words.iter().find(|word| ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str())) {
        Some(sign) => Err(format!("no shell reads it, so {sign} means nothing; use sh -c '…'")),
        None if words.is_empty() => Err("a command cannot be empty".into()),
        None => Ok(words),
    }
}

fn file_name(text: &str) -> Result<String, String> {
    let name = text.trim_start_matches("./");
    let stays_inside =
        Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    if stays_inside && !name.is_empty() {
        Ok(name.into())
    } else {
        Err("it must be a path inside the program's folder".into())
    }
}
