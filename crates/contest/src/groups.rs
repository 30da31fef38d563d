//! The groups of tests that a config asks for, checked against the kinds that its task has.

use puzzle_toolkit_core::text::{excerpt, nearest};
use puzzle_toolkit_core::{InputError, config, limits};
use toml::Spanned;

use crate::settings::{GroupKeys, Table, error_at, range};
use crate::sizes::{Sizes, clamp};
use crate::task::{Maker, Task};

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
    /// Whether the config lists it for this very subtask.
    pub(crate) is_own: bool,
}

impl Table {
    /// The groups of each subtask: its own, or else those of the table or the default ones, cut to
    /// its sizes.
    pub(crate) fn groups<T: Task>(
        &self,
        text: &str,
        tasks: &[T],
    ) -> Result<Vec<Vec<Group<T>>>, InputError> {
        let default = config::parse::<Self>(T::DEFAULT_PLAN)?.groups.expect("it has groups");
        let (mut all, mut tests) = (Vec::new(), 0);
        for (index, task) in tasks.iter().enumerate() {
            let own = self.subtasks.get(index).map_or(&self.groups, |subtask| &subtask.groups);
            let (text, listed) = match own.as_ref().or(self.groups.as_ref()) {
                Some(listed) => (text, listed),
                None => (T::DEFAULT_PLAN, &default),
            };
            let sizes = task.sizes();
            let allowed = if own.is_some() { sizes.clone() } else { 0..=usize::MAX };
            let mut groups = read_groups(text, listed, task, &allowed, &mut tests)?;
            for group in &mut groups {
                let (least, most) = group.sizes.clone().into_inner();
                group.sizes = clamp(least, &sizes)..=clamp(most, &sizes);
                group.is_own = own.is_some();
            }
            all.push(groups);
        }
        Ok(all)
    }
}

/// `tests` counts those of all subtasks.
fn read_groups<T: Task>(
    text: &str,
    listed: &Spanned<Vec<GroupKeys>>,
    task: &T,
    allowed: &Sizes,
    tests: &mut usize,
) -> Result<Vec<Group<T>>, InputError> {
    if listed.get_ref().is_empty() {
        return Err(error_at(text, listed, "a plan needs at least one group"));
    }
    let mut groups = Vec::<Group<T>>::new();
    for keys in listed.get_ref() {
        let name = keys.name.as_ref().unwrap_or(&keys.kind);
        let group = Group {
            kind: keys.kind(text)?,
            name: group_name(text, name)?,
            sizes: keys.sizes::<T>(text, allowed)?,
            is_own: true,
        };
        if groups.iter().any(|earlier| earlier.name == group.name) {
            return Err(error_at(text, name, format!("two groups are named `{}`", group.name))
                .with_help("give each a different `name`"));
        }
        *tests = tests.saturating_add(match group.kind {
            Kind::Made { count, .. } => count,
            Kind::Traps => task.wrong_solutions().len(),
        });
        if *tests > limits::CONTEST_TESTS {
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
    Err(error_at(text, name, format!("`{}` is not a valid group name", excerpt(word)))
        .with_help("use up to 40 lowercase letters, digits and dashes; `sample` is reserved"))
}

impl GroupKeys {
    fn kind<T: Task>(&self, text: &str) -> Result<Kind<T>, InputError> {
        let kind = self.kind.get_ref().as_str();
        let maker = T::KINDS.iter().find(|known| known.0 == kind).map(|known| known.1);
        match (maker, &self.count) {
            (Some(_), Some(count)) if *count.get_ref() == 0 => {
                Err(error_at(text, count, "a group needs at least one test"))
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
