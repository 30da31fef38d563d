//! Words for the user that point at settings, which each front end spells in its own way.

use std::fmt;
use std::ops::{Add, Range};

/// Something that the user can set: a flag of the command, an argument of a call, a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// In lower case, with dashes: `memory-limit`.
    pub name: &'static str,
    /// A value to give it.
    pub value: Option<String>,
}

impl Setting {
    /// The setting `name`, with no value in mind.
    pub const fn new(name: &'static str) -> Self {
        Self { name, value: None }
    }

    /// The same with a value.
    #[must_use]
    pub fn to(self, value: impl fmt::Display) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "`{} = {value}`", self.name),
            None => write!(f, "`{}`", self.name),
        }
    }
}

/// A sentence with [`Setting`]s in it. It displays in words that suit no front end in particular.
///
/// ```
/// use puzzle_toolkit_core::{Advice, Setting};
///
/// let advice = Advice::from("give ") + Setting::new("size").to("2x3") + ", or draw the rows";
/// assert_eq!(advice.to_string(), "give `size = 2x3`, or draw the rows");
/// assert_eq!(advice.worded(|setting| setting.name.to_uppercase()), "give SIZE, or draw the rows");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    text: String,
    /// Each with its bytes in `text`, in order.
    settings: Vec<(Range<usize>, Setting)>,
}

impl Advice {
    /// The sentence, with each setting as `spell` has it.
    pub fn worded(&self, mut spell: impl FnMut(&Setting) -> String) -> String {
        let (mut words, mut end) = (String::new(), 0);
        for (bytes, setting) in &self.settings {
            words += &self.text[end..bytes.start];
            words += &spell(setting);
            end = bytes.end;
        }
        words + &self.text[end..]
    }

    /// The settings that it points at.
    pub fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.settings.iter().map(|(_, setting)| setting)
    }

    /// What it displays as.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl From<String> for Advice {
    fn from(text: String) -> Self {
        Self { text, settings: Vec::new() }
    }
}

impl From<&str> for Advice {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Advice {
    fn from(setting: Setting) -> Self {
        let text = setting.to_string();
        Self { settings: vec![(0..text.len(), setting)], text }
    }
}

impl<More: Into<Self>> Add<More> for Advice {
    type Output = Self;

    fn add(mut self, more: More) -> Self {
        let (more, shift) = (more.into(), self.text.len());
        self.text += &more.text;
        for (bytes, setting) in more.settings {
            self.settings.push((bytes.start + shift..bytes.end + shift, setting));
        }
        self
    }
}

impl Add<Setting> for &str {
    type Output = Advice;

    fn add(self, setting: Setting) -> Advice {
        Advice::from(self) + setting
    }
}
