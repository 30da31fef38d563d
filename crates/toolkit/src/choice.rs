//! The names of the settings that are one of a few values, which every front end reads alike.

use puzzle_toolkit_core::text::excerpt;

use crate::error::Error;
use crate::{blocks, contest, fifteen, play};

/// A setting that is one of a few values.
pub trait Choice: Copy + Send + Sync + 'static {
    /// What the setting is called.
    const SETTING: &str;
    /// Each value's name, the value, and a line of help.
    const CHOICES: &[(&str, Self, &str)];

    /// The value that has this `name`.
    fn named(name: &str) -> Result<Self, Error> {
        let found = Self::CHOICES.iter().find(|choice| choice.0 == name);
        found.map(|choice| choice.1).ok_or_else(|| {
            let names: Vec<_> = Self::CHOICES.iter().map(|choice| choice.0).collect();
            Error::input(format!("there is no {} `{}`", Self::SETTING, excerpt(name)))
                .with_advice(format!("choose from {}", names.join(", ")))
        })
    }
}

impl Choice for fifteen::Method {
    const SETTING: &str = "method";
    const CHOICES: &[(&str, Self, &str)] = &[
        ("auto", Self::Auto, "Optimal where that takes seconds, else quick"),
        ("optimal", Self::Optimal, "A shortest solution, however long it takes"),
        ("quick", Self::Quick, "A short solution, at any size"),
        ("rows", Self::Rows, "Row by row, as people do"),
    ];
}

impl Choice for fifteen::Notation {
    const SETTING: &str = "notation";
    const CHOICES: &[(&str, Self, &str)] = &[
        ("tiles", Self::Tiles, "The number of each tile that slides: 12 11 13"),
        ("blank", Self::Blank, "The way the blank goes: U L L"),
        ("slide", Self::Slide, "The way the tile goes, with repeats counted: D R2"),
    ];
}

impl Choice for blocks::Method {
    const SETTING: &str = "method";
    const CHOICES: &[(&str, Self, &str)] = &[
        ("optimal", Self::Optimal, "A shortest solution, however long it takes"),
        (
            "quick",
            Self::Quick,
            "A shortest solution where that takes about a second, and else a short one",
        ),
    ];
}

impl Choice for blocks::Metric {
    const SETTING: &str = "metric";
    const CHOICES: &[(&str, Self, &str)] = &[
        ("steps", Self::Steps, "One piece, one cell"),
        ("slides", Self::Slides, "One piece, any distance in a straight line"),
        ("moves", Self::Moves, "One piece, any distance, round corners too"),
    ];
}

impl Choice for play::Mode {
    const SETTING: &str = "mode";
    const CHOICES: &[(&str, Self, &str)] = &[
        ("breaker", Self::Breaker, "You break the computer's code"),
        (
            "maker",
            Self::Maker,
            "The computer breaks your code, or helps you at a real board; you give the answers",
        ),
        ("two-players", Self::TwoPlayers, "Two people take turns to hide a code"),
    ];
}

impl Choice for contest::Answers {
    const SETTING: &str = "answers";
    const CHOICES: &[(&str, Self, &str)] = &[
        ("stored", Self::Stored, "Those in the answer files. This grades any task, with no config"),
        ("computed", Self::Computed, "The toolkit's own, for the config's rules"),
    ];
}

impl Choice for contest::Format {
    const SETTING: &str = "format";
    const CHOICES: &[(&str, Self, &str)] = &[
        (
            "kattis",
            Self::Kattis,
            "An ICPC problem package in the legacy format, with a statement and programs",
        ),
        ("olympiad", Self::Olympiad, "Numbered .dat and .rez pairs"),
        ("kattis-2025", Self::Kattis2025, "An ICPC problem package in the format 2025-09"),
        ("cms", Self::Cms, "A task for CMS, in its Italian format"),
        ("lio", Self::Lio, "A task for the judge of the Latvian olympiad"),
    ];
}
