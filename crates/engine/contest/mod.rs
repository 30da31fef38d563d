//! Programming contests on codes and tiles: making tests, checking them, and grading programs.

mod check;
mod grade;
mod package;
#[cfg(feature = "cli")]
mod recognise;
mod run;
mod stress;
mod task;

pub use puzzle_toolkit_contest::{Build, Dialogue, Format, Test};

pub use self::check::{CheckedTest, CheckedTests, StoredTest};
pub use self::grade::{FirstFailure, Grades, Score, SubtaskScore, Tests};
pub use self::package::{Caught, Package, PackagedTest};
pub use self::run::{Ending, Run, Verdict};
pub use self::stress::{Failed, Stressed};
pub use self::task::Task;
