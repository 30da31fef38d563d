//! What the results of all jobs have in common.

use std::fmt::{self, Display};

use puzzle_toolkit_core::text::excerpt_up_to;
use puzzle_toolkit_core::{Advice, Budget, InputError};
use puzzle_toolkit_draw::Picture;
use serde::{Serialize, Serializer};

use crate::error::Error;

/// The result of a job. It serialises as the command's JSON, and displays as the command's text,
/// without the last line break. `{:#}` is the form for a terminal.
pub trait Outcome: Serialize + Display {
    /// False where the job asks a question and the answer is no.
    fn is_yes(&self) -> bool {
        true
    }

    /// False where there is nothing to display, not even an empty line.
    fn has_text(&self) -> bool {
        true
    }

    /// What the text leaves out but the data has, such as whether a solution is shortest.
    fn caption(&self) -> Option<String> {
        None
    }

    /// What the user should hear besides.
    fn notes(&self) -> &[Advice] {
        &[]
    }
}

/// A generated instance.
pub trait Test: Outcome {
    /// The instance as a file, with its answer.
    fn files(&self, budget: &Budget) -> Result<TestFiles, Error>;

    /// Whether several can stand in one text, with empty lines between them.
    fn shares_a_file(&self) -> bool {
        true
    }
}

/// A test for a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFiles {
    /// The input file's extension, without the dot.
    pub extension: &'static str,
    /// The whole input file.
    pub input: String,
    /// The one line of the answer, without its end.
    pub answer: String,
}

impl TestFiles {
    /// A test whose input is a `.dat` file.
    pub fn new(input: String, answer: String) -> Self {
        Self { extension: "dat", input, answer }
    }

    /// The names and contents of test `number` of `count`, such as `07.dat` and `07.rez`.
    pub fn numbered(self, number: u64, count: u64) -> [(String, String); 2] {
        let name = |extension| numbered(number, count, extension);
        [(name(self.extension), self.input), (name("rez"), self.answer + "\n")]
    }

    /// Whether `name` is one that [`numbered`](Self::numbered) could give.
    pub fn is_numbered(name: &str) -> bool {
        let is_number =
            |stem: &str| !stem.is_empty() && stem.bytes().all(|byte| byte.is_ascii_digit());
        matches!(name.split_once('.'), Some((stem, "dat" | "rez" | "toml")) if is_number(stem))
    }
}

/// The name of file `number` of `count`. Names sort as their numbers do.
pub(crate) fn numbered(number: u64, count: u64, extension: &str) -> String {
    let width = count.to_string().len().max(2);
    format!("{number:0width$}.{extension}")
}

/// The result of `draw`.
#[derive(Clone, Debug, Serialize)]
pub struct Drawing {
    /// The whole SVG file.
    pub svg: String,
    /// Why there is no solution to draw, if one was asked for and there is none.
    #[serde(skip)]
    lack: Vec<Advice>,
}

impl Drawing {
    pub(crate) fn new(picture: &Picture, title: Option<&str>, lack: Option<Advice>) -> Self {
        Self { svg: picture.to_svg(title), lack: lack.into_iter().collect() }
    }
}

impl Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.svg.trim_end())
    }
}

impl Outcome for Drawing {
    fn is_yes(&self) -> bool {
        self.lack.is_empty()
    }

    fn notes(&self) -> &[Advice] {
        &self.lack
    }
}

/// The result of `validate`.
#[derive(Clone, Debug, Serialize)]
pub struct Validated {
    /// Why the file is not valid.
    #[serde(flatten, serialize_with = "fault_keys")]
    pub fault: Option<InputError>,
    /// Whether it keeps to the task's format, to the byte.
    pub valid: bool,
}

impl Validated {
    pub(crate) fn new(fault: Option<InputError>) -> Self {
        Self { valid: fault.is_none(), fault }
    }
}

fn fault_keys<S: Serializer>(fault: &Option<InputError>, to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Keys<'a> {
        fault: &'a str,
        line: Option<usize>,
    }
    fault.as_ref().map(|fault| Keys { fault: fault.cause(), line: fault.line() }).serialize(to)
}

impl Display for Validated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            Some(fault) => write!(f, "invalid: {fault}"),
            None => f.write_str("valid"),
        }
    }
}

impl Outcome for Validated {
    fn is_yes(&self) -> bool {
        self.valid
    }
}

/// A value with numbers in it that serialise as decimal strings: JSON readers round big numbers.
pub(crate) trait Decimal {
    fn strings(&self) -> impl Serialize;
}

/// A format that is not meant for people gets `{"decimal": "123"}`, and so can tell it from text.
struct Digits(String);

impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match to.is_human_readable() {
            true => to.serialize_str(&self.0),
            false => to.collect_map([("decimal", &self.0)]),
        }
    }
}

macro_rules! decimal_numbers {
    ($($number:ty),*) => {$(
        impl Decimal for $number {
            fn strings(&self) -> impl Serialize {
                Digits(self.to_string())
            }
        }
    )*};
}
decimal_numbers!(u64, puzzle_toolkit_core::Count);

impl<T: Decimal> Decimal for Option<T> {
    fn strings(&self) -> impl Serialize {
        self.as_ref().map(T::strings)
    }
}

impl<T: Decimal> Decimal for Vec<T> {
    fn strings(&self) -> impl Serialize {
        self.iter().map(T::strings).collect::<Vec<_>>()
    }
}

/// For `serialize_with`.
pub(crate) fn decimal<S: Serializer>(value: &impl Decimal, to: S) -> Result<S::Ok, S::Error> {
    value.strings().serialize(to)
}

/// Writes `items` with `gap` between them.
pub(crate) fn join(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item: Display>,
    gap: &str,
) -> fmt::Result {
    let mut items = items.into_iter().enumerate();
    items.try_for_each(|(index, item)| write!(f, "{}{item}", if index > 0 { gap } else { "" }))
}

/// The first few `names` with commas between them, and the number of the rest.
pub(crate) fn listed(names: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 20;
    let rest = names.len().saturating_sub(SHOWN);
    let shown: Vec<_> = names.take(SHOWN).map(|name| excerpt_up_to(1000, &name)).collect();
    shown.join(", ") + &if rest > 0 { format!(" and {rest} more") } else { String::new() }
}

/// A line for each value: its label (counting from `first`), the value and, if wanted, a bar.
pub(crate) fn histogram(first: usize, values: &[u64], bars: bool) -> impl Iterator<Item = String> {
    const WIDTH: u128 = 40;
    let most = values.iter().copied().max().unwrap_or(0).max(1);
    let label_width = (first + values.len()).saturating_sub(1).to_string().len();
    let value_width = most.to_string().len();
    (first..).zip(values).map(move |(label, &value)| {
        if !bars {
            return format!("{label} {value}");
        }
        let bar = "█".repeat((u128::from(value) * WIDTH).div_ceil(most.into()) as usize);
        format!("{label:>label_width$} {value:>value_width$} {bar}").trim_end().to_owned()
    })
}
