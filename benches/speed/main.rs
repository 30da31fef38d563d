//! Times the release binary, and prints one of the two tables of `docs/benchmarks.md`.

mod bench;
mod peers;
mod published;
mod seeded;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// Run only this group of rows
    #[arg(value_parser = ["mastermind", "fifteen", "blocks", "permutation", "contest", "peers"])]
    group: Option<String>,
    /// Measure the published instances in this folder, in place of seeded ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Include the published instances that take minutes
    #[arg(long, requires = "data")]
    slow: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { group, data, slow, .. } = Arguments::parse();
    let is_wanted = |name: &str| group.as_ref().is_none_or(|group| group == name);
    println!("| work | time | memory | result |\n| --- | ---: | ---: | --- |");
    match data {
        Some(folder) => {
            let data = published::Data { folder, is_slow: slow };
            published::GROUPS.iter().filter(|it| is_wanted(it.0)).for_each(|it| it.1(&data));
        }
        None => seeded::GROUPS.iter().filter(|it| is_wanted(it.0)).for_each(|it| it.1()),
    }
    bench::clear_tables();
}
