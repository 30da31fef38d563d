//! Shell completions and man pages, made from the definitions of the arguments.

use std::path::PathBuf;

use crate::cli::failure::{Exit, Failure, Status};
use crate::cli::files::NewFolder;
use crate::cli::report::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit completions bash > toolkit.bash")]
pub(crate) struct Completions {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self, mut command: clap::Command) -> Exit {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "toolkit", &mut script);
        OutputArgs::default().run(|report| Ok(report.raw(&script)?))
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  toolkit man > toolkit.1\n  toolkit man --out-dir man1")]
pub(crate) struct Man {
    /// Write a page for each command into DIR, replacing older ones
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
        let folder = NewFolder::create(&path, true)?;
        let mut commands = vec![&command];
        while let Some(command) = commands.pop() {
            let (name, page) = page(command)?;
            folder.write(&name, page)?;
            commands.extend(command.get_subcommands());
        }
        Ok(folder.commit([].iter()).map(|()| Status::Done)?)
    }
}

fn page(command: &clap::Command) -> Result<(String, Vec<u8>), Failure> {
    let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
    man.render(&mut page)?;
    Ok((man.get_filename(), page))
}
