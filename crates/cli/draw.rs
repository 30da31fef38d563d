//! The flags of `draw`.

use crate::Playback;

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct DrawArgs {
    /// Draw a solution, as an animation
    #[arg(long)]
    solve: bool,
    /// Draw the solution as a strip of frames instead, for print
    #[arg(long, requires = "solve")]
    strip: bool,
    /// A heading for the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) title: Option<String>,
}

impl DrawArgs {
    pub(super) fn solution(&self) -> Option<Playback> {
        self.solve.then_some(if self.strip { Playback::Strip } else { Playback::Animation })
    }
}
