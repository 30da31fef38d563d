//! The `[contest]` table of a config.

use puzzle_toolkit_core::limits::{SUBTASK_POINTS, SUBTASKS};
use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{InputError, config};
use serde::Deserialize;
use toml::Spanned;

use crate::escape::one_line;
use crate::sizes::Sizes;
use crate::statement::Language;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub(crate) name: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) sides: Option<Spanned<Vec<usize>>>,
    #[serde(default)]
    pub(crate) samples: Vec<Spanned<String>>,
    pub(crate) groups: Option<Spanned<Vec<GroupKeys>>>,
    task: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) subtasks: Vec<SubtaskKeys>,
    #[serde(default)]
    pub(crate) language: Language,
    pub(crate) author: Option<String>,
    pub(crate) license: Option<Spanned<String>>,
    pub(crate) uuid: Option<Spanned<String>>,
    pub(crate) time_limit: Option<Spanned<f64>>,
    pub(crate) memory_limit: Option<Spanned<usize>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SubtaskKeys {
    pub(crate) name: Spanned<String>,
    points: Spanned<u32>,
    pub(crate) groups: Option<Spanned<Vec<GroupKeys>>>,
    pub(crate) length: Option<Spanned<toml::Value>>,
    #[serde(alias = "colors")]
    pub(crate) colours: Option<Spanned<toml::Value>>,
    pub(crate) clues: Option<Spanned<toml::Value>>,
    pub(crate) sides: Option<Spanned<Vec<usize>>>,
}

impl SubtaskKeys {
    /// The keys of a Mastermind config that it sets anew.
    pub(crate) fn code_keys(&self) -> impl Iterator<Item = (&str, &Spanned<toml::Value>)> {
        let keys = [("length", &self.length), ("colours", &self.colours), ("clues", &self.clues)];
        keys.into_iter().filter_map(|(key, value)| Some((key, value.as_ref()?)))
    }
}

/// A part of a task, whose points go to a program that passes all of its tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtask {
    /// One line of any text.
    pub name: String,
    /// What it is worth.
    pub points: u32,
}

impl Subtask {
    /// The only subtask of a task that is not divided.
    pub fn whole() -> Self {
        Self { name: "all".into(), points: 100 }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GroupKeys {
    pub(crate) name: Option<Spanned<String>>,
    pub(crate) kind: Spanned<String>,
    pub(crate) count: Option<Spanned<usize>>,
    pub(crate) clues: Option<Spanned<Vec<usize>>>,
    pub(crate) sides: Option<Spanned<Vec<usize>>>,
}

pub(crate) fn error_at<V>(text: &str, value: &Spanned<V>, cause: impl Into<String>) -> InputError {
    InputError::new(cause).at_offset(text, value.span().start)
}

/// Reads `[least, most]`, which must lie within `allowed`.
pub(crate) fn range(
    text: &str,
    value: &Spanned<Vec<usize>>,
    allowed: &Sizes,
) -> Result<Sizes, InputError> {
    match value.get_ref()[..] {
        [least, most] if least <= most && allowed.contains(&least) && allowed.contains(&most) => {
            Ok(least..=most)
        }
        _ => {
            let (least, most) = (allowed.start(), allowed.end());
            Err(error_at(text, value, format!("expected [least, most], within {least} to {most}")))
        }
    }
}

impl Table {
    pub(crate) fn read(text: &str) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Keys {
            #[serde(default)]
            contest: Table,
        }
        Ok(config::parse::<Keys>(text)?.contest)
    }

    /// Which of a puzzle's `tasks` the table asks for. The first is the default.
    pub(crate) fn task<'a>(&self, text: &str, tasks: [&'a str; 2]) -> Result<&'a str, InputError> {
        let Some(asked) = &self.task else { return Ok(tasks[0]) };
        tasks.into_iter().find(|task| task == asked.get_ref()).ok_or_else(|| {
            error_at(text, asked, format!("unknown task `{}`", excerpt(asked.get_ref())))
                .with_help(format!("this puzzle has `{}` and `{}`", tasks[0], tasks[1]))
        })
    }

    pub(crate) fn subtasks(&self, text: &str) -> Result<Vec<Subtask>, InputError> {
        let mut subtasks = Vec::<Subtask>::new();
        for SubtaskKeys { name: written, points, .. } in &self.subtasks {
            let name = one_line(written.get_ref());
            let fault = match *points.get_ref() {
                _ if name.is_empty() => "a subtask needs a name".to_owned(),
                _ if subtasks.iter().any(|earlier| earlier.name == name) => {
                    format!("two subtasks are named `{}`", excerpt(&name))
                }
                _ if subtasks.len() == SUBTASKS => {
                    format!("more subtasks than the limit of {SUBTASKS}")
                }
                points @ ..=SUBTASK_POINTS => {
                    subtasks.push(Subtask { name, points });
                    continue;
                }
                _ => return Err(error_at(text, points, format!("expected 0 to {SUBTASK_POINTS}"))),
            };
            return Err(error_at(text, written, fault));
        }
        if subtasks.is_empty() {
            subtasks.push(Subtask::whole());
        }
        Ok(subtasks)
    }
}
