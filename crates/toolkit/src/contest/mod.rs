//! Programming contests on codes and tiles: making tests, checking them, and grading programs.

mod check;
mod grade;
mod grades;
mod package;
mod run;
mod stored;
mod stress;
mod task;
mod test_set;

pub use puzzle_toolkit_contest::{Build, Dialogue, Format, Test};

pub use self::check::{CheckedTest, CheckedTests};
pub use self::grades::{FirstFailure, Grades, Score, SubtaskScore};
pub use self::package::{Caught, Package, PackagedTest};
pub use self::run::{Ending, Evidence, Run, Verdict};
pub use self::stored::StoredTest;
pub use self::stress::{Failed, Stressed};
pub use self::task::Task;
pub use self::test_set::{Answers, TestSet};
