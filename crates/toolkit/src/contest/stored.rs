//! Tests as they are stored in a folder. The caller lists and reads the files, and this pairs them.

use std::collections::BTreeSet;

use crate::error::Error;

/// The paths at which the answer to `path` may be stored. There are none if it is no input file.
fn answer_files(path: &str) -> Vec<String> {
    let Some((stem, extension)) = path.rsplit_once('.') else { return Vec::new() };
    let with = |ending: &str| match extension.starts_with(char::is_uppercase) {
        true => format!("{stem}.{}", ending.to_uppercase()),
        false => format!("{stem}.{ending}"),
    };
    let is_numbered = |text: &str| {
        text.starts_with(|first: char| first.is_ascii_digit())
            && text.chars().all(|letter| letter.is_ascii_alphanumeric())
    };
    let (folder, name) = stem.split_at(stem.rfind('/').map_or(0, |slash| slash + 1));
    match extension.to_lowercase().as_str() {
        "dat" => vec![with("rez")],
        "in" => vec![with("ans"), with("out")],
        "txt" if name.strip_prefix("input").is_some_and(is_numbered) => {
            let file = format!("output{}.{extension}", &name["input".len()..]);
            let beside = folder.strip_suffix("input/").map(|top| format!("{top}output/{file}"));
            beside.into_iter().chain([format!("{folder}{file}")]).collect()
        }
        other if other.strip_prefix('i').is_some_and(is_numbered) && extension.is_ascii() => {
            let lead = if extension.starts_with('I') { 'O' } else { 'o' };
            vec![format!("{stem}.{lead}{}", &extension[1..])]
        }
        _ => Vec::new(),
    }
}

/// Judges keep their samples in a folder `sample` or in group 0, as in `name.i00a`, and the tests of
/// a subtask in a folder such as `subtask2`.
fn subtask(path: &str) -> Option<usize> {
    let group = path.rsplit_once('.').and_then(|(_, ending)| ending.strip_prefix(['i', 'I']));
    let is_group_0 = |code: &str| {
        let letters = code.trim_start_matches('0');
        letters.len() < code.len() && letters.chars().all(|letter| letter.is_ascii_alphabetic())
    };
    let of_folder = |folder: &str| match folder {
        "sample" => Some(0),
        _ => folder.strip_prefix("subtask")?.parse().ok().filter(|&number| number > 0),
    };
    path.split('/').rev().skip(1).find_map(of_folder).or(group.is_some_and(is_group_0).then_some(0))
}

/// A test as it is stored in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredTest {
    /// The path of its input file.
    pub file: String,
    /// The bytes of that file.
    pub input: Vec<u8>,
    /// The bytes of its answer file, if it has one.
    pub answer: Option<Vec<u8>>,
    /// Its subtask from 1, or 0 for a sample, if that is known.
    pub subtask: Option<usize>,
}

impl StoredTest {
    /// The tests among the files at `paths`, whose parts are split by `/`. An input is paired with
    /// its answer by their names, and `read` is asked for both only when their turn comes.
    pub fn among(
        paths: BTreeSet<String>,
        mut read: impl FnMut(&str) -> Result<Vec<u8>, Error>,
    ) -> impl Iterator<Item = Result<Self, Error>> {
        paths.clone().into_iter().filter_map(move |file| {
            let answers = Some(answer_files(&file)).filter(|answers| !answers.is_empty())?;
            let answer = answers.iter().find(|answer| paths.contains(*answer)).map(|it| read(it));
            let subtask = subtask(&file);
            Some(
                read(&file).and_then(|input| {
                    Ok(Self { file, input, answer: answer.transpose()?, subtask })
                }),
            )
        })
    }
}
