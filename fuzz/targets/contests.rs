//! Stored tests with their answers, split by `=`, and what a contestant's program prints.
#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use puzzle_toolkit::Budget;
use puzzle_toolkit::contest::{StoredTest, Task};
use puzzle_toolkit_contest::Contest;

const CONFIGS: [&str; 6] = [
    include_str!("../../configs/krlogika.toml"),
    include_str!("../../configs/krlogika-hard.toml"),
    include_str!("../../configs/tiles-contest.toml"),
    include_str!("../../examples/contest-break.toml"),
    include_str!("../../examples/contest-digits.toml"),
    include_str!("../../examples/contest-solve.toml"),
];

static TASKS: LazyLock<[(Task, Contest); 6]> = LazyLock::new(|| {
    CONFIGS
        .map(|it| (Task::new(it, &Budget::unlimited()).unwrap(), Contest::from_toml(it).unwrap()))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'=');
    let (input, answer) = (parts.next().unwrap_or_default(), parts.next());
    let printed = String::from_utf8_lossy(answer.unwrap_or_default());
    let paths = printed.lines().map(String::from).collect();
    StoredTest::among(paths, |_| Ok(Vec::new())).for_each(drop);
    for (task, contest) in TASKS.iter() {
        let budget = || Budget::unlimited().with_time_limit(Duration::from_millis(10));
        let check = |answer: Option<&[u8]>| {
            let files = BTreeMap::from([("1.in", Some(input)), ("1.ans", answer)]);
            let paths = files.iter().filter_map(|(&path, bytes)| bytes.map(|_| path.into()));
            let stored = StoredTest::among(paths.collect(), |path| Ok(files[path].unwrap().into()));
            task.check(stored, &budget())
        };
        let _ = check(answer).map(|checked| checked.to_string());
        let Ok(test) = contest.read_test("1", input, &budget()) else { continue };
        // The toolkit's own answer is right.
        if let Ok(checked) = check(Some(test.answer.as_bytes())) {
            assert_eq!(checked.tests[0].right, Some(true));
        }
        let _ = contest.judge(&test, &printed);
        if let Some(mut dialogue) = contest.dialogue(&test) {
            printed.lines().for_each(|line| drop(dialogue.reply(line)));
        }
    }
});
