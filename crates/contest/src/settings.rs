//! The `[contest]` table of a config.

use puzzle_toolkit_core::text::{excerpt, nearest};
use puzzle_toolkit_core::{InputError, config, limits};
use serde::Deserialize;
use toml::Spanned;

use crate::task::{Maker, Sizes, Task, clamp};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub(crate) name: Option<String>,
    pub(crate) sides: Option<Spanned<Vec<usize>>>,
    #[serde(default)]
    pub(crate) samples: Vec<Spanned<String>>,
    groups: Option<Spanned<Vec<GroupKeys>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupKeys {
    name: Option<Spanned<String>>,
    kind: Spanned<String>,
    count: Option<Spanned<usize>>,
    clues: Option<Spanned<Vec<usize>>>,
    sides: Option<Spanned<Vec<usize>>>,
}

pub(crate) enum Kind<T: Task> {
    Made {
        maker: Maker<T>,
        count: usize,
    },
    /// A test for each common mistake.
    Traps,
}

pub(crate) struct Group<T: Task> {
    pub(crate) name: String,
    pub(crate) kind: Kind<T>,
    pub(crate) sizes: Sizes,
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

    pub(crate) fn has_groups(&self) -> bool {
        self.groups.is_some()
    }

    /// The groups that the table lists, or else the default ones, cut to the task's sizes.
    pub(crate) fn groups<T: Task>(
        &self,
        text: &str,
        task: &T,
    ) -> Result<Vec<Group<T>>, InputError> {
        let sizes = task.sizes();
        if let Some(listed) = &self.groups {
            if listed.get_ref().is_empty() {
                return Err(error_at(text, listed, "a plan needs a group"));
            }
            return read_groups(text, listed.get_ref(), &sizes);
        }
        let listed = config::parse::<Self>(T::DEFAULT_PLAN)?.groups.map(Spanned::into_inner);
        let mut groups =
            read_groups(T::DEFAULT_PLAN, &listed.unwrap_or_default(), &(0..=usize::MAX))?;
        for group in &mut groups {
            group.sizes = clamp(*group.sizes.start(), &sizes)..=clamp(*group.sizes.end(), &sizes);
        }
        Ok(groups)
    }
}

fn read_groups<T: Task>(
    text: &str,
    listed: &[GroupKeys],
    allowed: &Sizes,
) -> Result<Vec<Group<T>>, InputError> {
    let (mut groups, mut tests) = (Vec::<Group<T>>::new(), 0usize);
    for keys in listed {
        let name = keys.name.as_ref().unwrap_or(&keys.kind);
        let group = Group {
            kind: keys.kind(text)?,
            name: group_name(text, name)?,
            sizes: keys.sizes::<T>(text, allowed)?,
        };
        if groups.iter().any(|earlier| earlier.name == group.name) {
            return Err(error_at(text, name, format!("two groups are named `{}`", group.name))
                .with_help("give each a `name` of its own"));
        }
        tests = tests.saturating_add(match group.kind {
            Kind::Made { count, .. } => count,
            Kind::Traps => T::WRONG_SOLUTIONS.len(),
        });
        if tests > limits::CONTEST_TESTS {
            let cause = format!("more tests than the limit of {}", limits::CONTEST_TESTS);
            return Err(error_at(text, name, cause));
        }
        groups.push(group);
    }
    Ok(groups)
}

/// The name becomes part of file names.
fn group_name(text: &str, name: &Spanned<String>) -> Result<String, InputError> {
    let word = name.get_ref();
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    if word.starts_with(is_plain)
        && word.chars().all(|c| is_plain(c) || c == '-' || c == '_')
        && word.len() <= 40
        && word != "sample"
    {
        return Ok(word.clone());
    }
    Err(error_at(text, name, format!("`{}` cannot name a group", excerpt(word)))
        .with_help("use up to 40 small letters, digits and dashes; `sample` is taken"))
}

impl GroupKeys {
    fn kind<T: Task>(&self, text: &str) -> Result<Kind<T>, InputError> {
        let kind = self.kind.get_ref().as_str();
        let maker = T::KINDS.iter().find(|known| known.0 == kind).map(|known| known.1);
        match (maker, &self.count) {
            (Some(_), Some(count)) if *count.get_ref() == 0 => {
                Err(error_at(text, count, "a group needs a test"))
            }
            (Some(maker), count) => {
                Ok(Kind::Made { maker, count: count.as_ref().map_or(1, |count| *count.get_ref()) })
            }
            (None, None) if kind == "traps" => Ok(Kind::Traps),
            (None, Some(count)) if kind == "traps" => Err(error_at(
                text,
                count,
                "`traps` has a test for each mistake, and takes no count",
            )),
            (None, _) => {
                let known: Vec<_> = T::KINDS.iter().map(|known| known.0).chain(["traps"]).collect();
                let help = match nearest(kind, known.iter().copied()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("the kinds here are {}", known.join(", ")),
                };
                let cause = format!("unknown kind `{}`", excerpt(kind));
                Err(error_at(text, &self.kind, cause).with_help(help))
            }
        }
    }

    fn sizes<T: Task>(&self, text: &str, allowed: &Sizes) -> Result<Sizes, InputError> {
        let mut sizes = allowed.clone();
        for (key, value) in [("clues", &self.clues), ("sides", &self.sides)] {
            match value {
                Some(value) if key == T::SIZE_KEY => sizes = range(text, value, allowed)?,
                Some(value) => {
                    let cause = format!("this task has `{}`, not `{key}`", T::SIZE_KEY);
                    return Err(error_at(text, value, cause));
                }
                None => {}
            }
        }
        Ok(sizes)
    }
}
