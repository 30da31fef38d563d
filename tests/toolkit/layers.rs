//! Imports point down, between files as well as crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Each module of the root package by its path, with its text but for tests and comments.
fn modules() -> BTreeMap<Vec<String>, String> {
    let module = |(root, prefix): (&'static str, Option<&'static str>)| {
        sources(Path::new(root)).into_iter().map(move |file| {
            let path = file.strip_prefix(root).unwrap().with_extension("");
            let parts = prefix.into_iter().chain(path.iter().map(|part| part.to_str().unwrap()));
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            (parts.filter(|part| *part != "mod").map(str::to_owned).collect(), code)
        })
    };
    [("crates/engine", None), ("crates/cli", Some("cli"))].into_iter().flat_map(module).collect()
}

#[test]
fn no_module_imports_itself_in_a_circle() {
    let modules = modules();
    let imports = |(module, code): (&Vec<String>, &String)| {
        let mut used = BTreeSet::new();
        for (lead, base) in
            [("self::", module.len()), ("super::", module.len() - 1), ("crate::", 0)]
        {
            for rest in code.split(lead).skip(1).map(|rest| rest.split([';', '(']).next().unwrap())
            {
                let (stem, list) = rest.split_once('{').unwrap_or((rest, ""));
                for item in list.split(',').map(|item| format!("{stem}{}", item.trim())) {
                    let words = item.split("::").map(|word| word.trim_end_matches('}').to_owned());
                    let path: Vec<_> = module[..base].iter().cloned().chain(words).collect();
                    let mut prefixes = (1..=path.len()).rev().map(|length| path[..length].to_vec());
                    used.extend(
                        prefixes.find(|it| modules.contains_key(it)).filter(|it| it != module),
                    );
                }
            }
        }
        (module.clone(), used)
    };
    let mut left: BTreeMap<_, _> = modules.iter().map(imports).collect();
    assert!(left[&vec!["cli".to_owned(), "report".to_owned()]].len() > 3, "imports are found");
    while let Some(lowest) =
        left.keys().find(|it| left[*it].iter().all(|used| !left.contains_key(used)))
    {
        left.remove(&lowest.clone());
    }
    assert!(left.is_empty(), "these are in a circle, or import one: {:?}", left.keys());
}

#[test]
fn no_library_names_a_flag() {
    let files =
        sources(Path::new("crates")).into_iter().filter(|file| !file.starts_with("crates/cli"));
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let is_flag = |rest: &str| rest.starts_with(|first: char| first.is_ascii_lowercase());
        let flag = text.lines().find(|line| {
            [" --", "`--", "\"--"].iter().any(|lead| line.split(lead).skip(1).any(is_flag))
        });
        assert_eq!(flag, None, "{file:?}");
    }
}
