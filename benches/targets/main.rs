//! Times the release binary against the project's targets, and prints a Markdown table.
//!
//! `cargo bench -- [--data DIR] [--scale X] [--slow] [FILTER]`; `docs/benchmarks.md` has the rest.

mod bench;
mod blocks;
mod contest;
mod fifteen;
mod mastermind;

use clap::Parser;

fn main() {
    let bench = bench::Bench::parse();
    println!("| work | target | measured | met |\n| --- | --- | --- | --- |");
    mastermind::run(&bench);
    fifteen::run(&bench);
    blocks::run(&bench);
    contest::run(&bench);
}
