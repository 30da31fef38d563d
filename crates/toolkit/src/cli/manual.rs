//! Shell completions and man pages, made from the definitions of the arguments.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap_mangen::roff::{Roff, roman};

use crate::cli::failure::{Exit, Failure, Status};
use crate::cli::files::NewFile;
use crate::cli::report::OutputArgs;
use crate::config::{self, Preset};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit completions bash > toolkit.bash")]
pub(crate) struct Completions {
    /// The shell to print a completion script for
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self, mut command: clap::Command) -> Exit {
        // Until it is built, a command has none of its deferred arguments.
        command.build();
        let mut command = command.mut_subcommands(|command| {
            let presets = presets_for(command.get_name());
            offering(command, &presets)
        });
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "toolkit", &mut script);
        let script = command
            .get_subcommands()
            .fold(String::from_utf8_lossy(&script).into_owned(), |script, it| {
                with_files(script, &presets_for(it.get_name()))
            });
        OutputArgs::default().run(|report| Ok(report.raw(script.as_bytes())?))
    }
}

/// The presets that `toolkit COMMAND` takes.
fn presets_for(command: &str) -> Vec<&'static str> {
    let suits = |preset: &Preset| match command {
        "config" => true,
        "contest" => preset.has_contests,
        puzzle => preset.puzzle == puzzle,
    };
    config::presets().filter(suits).map(|preset| preset.name).collect()
}

/// Lists `presets` as the values of each argument that names a config, here and in subcommands.
fn offering(command: clap::Command, presets: &[&'static str]) -> clap::Command {
    let offer = |arg: clap::Arg| match arg.get_value_names() {
        Some([name]) if name == "NAME|PATH" => arg.value_parser(presets.to_vec()),
        _ => arg,
    };
    command.mut_args(offer).mut_subcommands(|command| offering(command, presets))
}

/// `clap_complete` offers either a list or files, and a config may be either. This adds files to
/// the list `presets`, as bash, zsh and fish write it.
fn with_files(script: String, presets: &[&str]) -> String {
    let (Some(first), list) = (presets.first(), presets.join(" ")) else { return script };
    script
        .replace(&format!("compgen -W \"{list}\""), &format!("compgen -f -W \"{list}\""))
        .replace(&format!(":({list})"), &format!(":{{compadd {list}; _files}}"))
        .replace(&format!("-f -a \"{first}\\t"), &format!("-F -a \"{first}\\t"))
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  toolkit man > toolkit.1\n  toolkit man --out-dir man1")]
pub(crate) struct Man {
    /// Write one man page per command into DIR, replacing existing pages
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
}

impl Man {
    pub(crate) fn run(self, command: clap::Command) -> Exit {
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let Some(path) = self.out_dir else {
            return OutputArgs::default().run(|report| Ok(report.raw(&page(&command)?.1)?));
        };
        fs::create_dir_all(&path)?;
        let (mut commands, mut files) = (vec![&command], Vec::new());
        while let Some(command) = commands.pop() {
            let (name, page) = page(command)?;
            let mut file = NewFile::create(&path.join(name))?;
            file.write_all(&page)?;
            files.push(file);
            commands.extend(command.get_subcommands());
        }
        Ok(files.into_iter().try_for_each(NewFile::commit).map(|()| Status::Done)?)
    }
}

fn page(command: &clap::Command) -> Result<(String, Vec<u8>), Failure> {
    // An empty date must be quoted, or the next field would be taken for it.
    let man = clap_mangen::Man::new(command.clone().after_help(None::<&str>))
        .date("\"\"")
        .source(concat!("puzzle-toolkit ", env!("CARGO_PKG_VERSION")));
    let (mut page, mut roff) = (Vec::new(), Roff::new());
    man.render(&mut page)?;
    // `clap_mangen` would run all of this together, under the heading EXTRA.
    let after_help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    for paragraph in after_help.split_terminator("\n\n") {
        if paragraph.starts_with("Example") {
            roff.control("SH", ["EXAMPLES"]).control("nf", []);
            paragraph.lines().skip(1).for_each(|line| _ = roff.text([roman(line.trim())]));
            roff.control("fi", []);
        } else if let Some(statuses) = paragraph.strip_prefix("Exit status: ") {
            roff.control("SH", ["EXIT STATUS"]).text([roman(statuses)]);
        } else {
            roff.control("SH", ["NOTES"]).text([roman(paragraph)]);
        }
    }
    roff.to_writer(&mut page)?;
    Ok((man.get_filename(), page))
}
