//! A mark by which the toolkit knows a file of its own, with no list beside it for a judge to refuse.
//!
//! The fraction of a second in the file's modification time is a checksum of its name and contents.
//! Any edit sets a new time, and so breaks the seal. So does a copy that keeps no times, or a disk
//! that keeps only seconds, and then the file just counts as unknown.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use twox_hash::XxHash3_64;

/// NTFS keeps times in steps of this many nanoseconds.
const STEP: u32 = 100;

/// Never 0, which is the fraction on every file of a coarse disk.
fn nanoseconds(name: &str, contents: &[u8]) -> u32 {
    let hash = XxHash3_64::oneshot_with_seed(XxHash3_64::oneshot(name.as_bytes()), contents);
    STEP * (1 + (hash % u64::from(1_000_000_000 / STEP - 1)) as u32)
}

/// `name` is the file's path in its folder. Where times cannot be set, it stays unsealed.
pub(super) fn seal(file: &File, name: &str, contents: &[u8]) {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let mut time = Duration::new(now.as_secs(), nanoseconds(name, contents));
    if time > now {
        time = time.saturating_sub(Duration::from_secs(1));
    }
    let _ = file.set_modified(UNIX_EPOCH + time);
}

pub(super) fn is_sealed(folder: &Path, name: &str) -> bool {
    let check = || {
        let found = fs::symlink_metadata(folder.join(name)).ok().filter(|found| found.is_file())?;
        let fraction = found.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.subsec_nanos();
        let is_possible = fraction > 0 && fraction % STEP == 0 && found.len() < 1 << 30;
        Some(is_possible && fraction == nanoseconds(name, &fs::read(folder.join(name)).ok()?))
    };
    check().unwrap_or(false)
}
