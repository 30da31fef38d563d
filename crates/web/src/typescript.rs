//! The page's types are made from the engine's.
//!
//! After a change to a result or an option, run this test with `UPDATE_BINDINGS=1` to regenerate them.

use std::collections::BTreeMap;

use puzzle_toolkit::config::Preset;
use puzzle_toolkit::mastermind::{Interval, Misfit};
use puzzle_toolkit::play::{Frame, Pull};
use puzzle_toolkit::verbs::Verdict;
use ts_rs::{Config, TS, TypeVisitor};

use crate::batch::{Batch, Form};
use crate::blocks::BlockRules;
use crate::keys;
use crate::mastermind::{Advised, Insight};
use crate::play::{Action, Turn};
use crate::puzzle::{Found, Picture, Position};
use crate::sheet::Sheet;
use crate::words::Failure;

const FILE: &str = "page/engine/types.ts";

/// ts-rs cannot flatten an `Option`, and gives no name to a variant.
const HEAD: &str = r#"// The engine's results. crates/web/src/typescript.rs writes this file.

/** Keys to set in a link. An empty value removes its key. */
export type Patch = Partial<Record<Key, string>>;
/** A row and a column. */
export type Spot = [number, number];
export type Hint = Advised & Partial<Interval> & Partial<Misfit>;
export type PegPosition = Extract<Position, { kind: "pegs" }>;
export type GridPosition = Extract<Position, { kind: "grid" }>;
"#;

/// The declaration of each type that is met, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_none()
            || self.0.insert(T::ident(&config), T::decl(&config)).is_none()
        {
            T::visit_dependencies(self);
            T::visit_generics(self);
        }
    }
}

#[test]
fn the_file_of_types_is_up_to_date() {
    let mut types = Declarations::default();
    types.visit::<(Action, Advised, Batch, BlockRules, Failure, Form, Found, Insight)>();
    types
        .visit::<(Frame, Interval, Misfit, Picture, Position, Preset, Pull, Sheet, Turn, Verdict)>(
        );
    let keys: Vec<_> = keys::all().iter().map(|key| format!("{key:?}")).collect();
    let mut text = format!("{HEAD}export type Key = {};\n", keys.join(" | "));
    text.extend(types.0.values().map(|declaration| format!("\nexport {declaration}\n")));
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "run this with UPDATE_BINDINGS=1");
}
