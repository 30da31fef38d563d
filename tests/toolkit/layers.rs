//! Imports point down, between files as well as crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("node_modules"));
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

type Module = Vec<String>;

/// Each module of a package by its path, with its text but for tests and comments.
fn modules(roots: &[(&str, Option<&str>)]) -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::new();
    for &(root, prefix) in roots {
        for file in sources(Path::new(root)).iter().filter(|file| !file.ends_with("tests.rs")) {
            let path = file.strip_prefix(root).unwrap().with_extension("");
            let parts = prefix.into_iter().chain(path.iter().map(|part| part.to_str().unwrap()));
            let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
            // A visibility is no import.
            let text = text.replace("pub(in crate::", "pub(in ");
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            modules.insert(parts.filter(|part| *part != "mod").map(str::to_owned).collect(), code);
        }
    }
    modules
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The modules that `module` imports from. Its own submodules count among them.
fn imports(modules: &BTreeMap<Module, String>, module: &Module) -> BTreeSet<Module> {
    let exporter = |name: &str| {
        let mut exports = modules[&vec!["lib".to_owned()]].split("pub use ").skip(1);
        let export =
            exports.find(|it| words(it.split(';').next().unwrap()).any(|it| it == name))?;
        Some(vec![words(export).find(|word| *word != "self")?.to_owned()])
    };
    let mut used: BTreeSet<_> =
        modules.keys().filter(|it| it.starts_with(module)).cloned().collect();
    for (lead, base) in [("self::", module.len()), ("super::", module.len() - 1), ("crate::", 0)] {
        for rest in modules[module].split(lead).skip(1) {
            let rest = rest.split([';', '(']).next().unwrap();
            let (stem, list) = rest.split_once('{').unwrap_or((rest, ""));
            for item in list.split(',') {
                let names = words(stem).chain(words(item)).map(str::to_owned);
                let path: Module = module[..base].iter().cloned().chain(names).collect();
                let prefixes = (1..=path.len()).rev().map(|length| path[..length].to_vec());
                let exporter = path.first().and_then(|name| exporter(name));
                used.extend(prefixes.chain(exporter).find(|it| modules.contains_key(it)));
            }
        }
    }
    used.remove(module);
    used
}

#[test]
fn no_module_imports_itself_in_a_circle() {
    for roots in [
        &[("crates/toolkit/src", None)][..],
        &[("crates/contest/src", None)],
        &[("crates/draw/src", None)],
        &[("crates/python/src", None)],
        &[("crates/web/src", None)],
    ] {
        let modules = modules(roots);
        let mut left: BTreeMap<_, _> =
            modules.keys().map(|it| (it, imports(&modules, it))).collect();
        assert!(left.values().any(|used| used.len() > 3), "imports are found");
        while let Some(&lowest) =
            left.keys().find(|it| left[*it].iter().all(|used| !left.contains_key(used)))
        {
            left.remove(lowest);
        }
        assert!(left.is_empty(), "{roots:?}: in a circle, or importing one: {:?}", left.keys());
    }
}

#[test]
fn no_library_names_a_flag() {
    let files = sources(Path::new("crates"))
        .into_iter()
        .filter(|file| !file.starts_with("crates/toolkit/src/cli"));
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let is_flag = |rest: &str| rest.starts_with(|first: char| first.is_ascii_lowercase());
        let flag = text.lines().find(|line| {
            [" --", "`--", "\"--"].iter().any(|lead| line.split(lead).skip(1).any(is_flag))
        });
        assert_eq!(flag, None, "{file:?}");
    }
}
