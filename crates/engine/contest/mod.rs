//! Tests for a programming contest: counting codes, or telling whether tiles can be solved.

mod package;
mod recognise;
mod stress;
mod task;

pub use puzzle_toolkit_contest::Test;

pub use self::package::{Caught, Format, Package, PackagedTest};
pub use self::stress::{Ending, Failed, Run, Stressed, Verdict};
pub use self::task::Task;
