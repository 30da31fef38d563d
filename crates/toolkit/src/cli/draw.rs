//! The flags of `draw`.

use std::path::Path;

use super::failure::{Exit, Failure};
use super::report::{JobArgs, Report};
use crate::options::DrawOptions;
use crate::{Budget, Error};

/// A file with such an ending would hold SVG or HTML that nothing opens.
const OTHER_FORMATS: [&str; 14] = [
    "avif", "bmp", "eps", "gif", "heic", "ico", "jpeg", "jpg", "pdf", "png", "svgz", "tif", "tiff",
    "webp",
];

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct DrawArgs {
    #[command(flatten)]
    pub(super) options: DrawOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl DrawArgs {
    pub(super) fn run(
        &self,
        work: impl FnOnce(&mut Report, &Budget) -> Result<(), Failure>,
    ) -> Exit {
        self.job.output.output.as_deref().map(check_svg_name).transpose()?;
        self.job.run(work)
    }
}

/// Refuses a name that promises another format.
pub(super) fn check_svg_name(path: &Path) -> Result<(), Error> {
    check_name(path, "a picture", "svg")
}

/// The same for `what` is written in the `format` of that file ending.
pub(super) fn check_name(path: &Path, what: &str, format: &str) -> Result<(), Error> {
    if let Some(ending) = path.extension().map(|ending| ending.to_string_lossy().to_lowercase())
        && OTHER_FORMATS.contains(&ending.as_str())
    {
        let (real, promised) = (format.to_uppercase(), ending.to_uppercase());
        let error = Error::input(format!("{what} is {real}, not {promised}"));
        let advice = format!(
            "name it {}; any browser opens that, and can print it",
            path.with_extension(format).display()
        );
        return Err(error.with_advice(advice).named(path.display()));
    }
    Ok(())
}
