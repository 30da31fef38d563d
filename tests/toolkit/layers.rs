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

/// The files of a reader may share the definitions in its `mod.rs`, so each counts as one module.
const READERS: [&str; 2] = ["read", "text"];

/// Each module of a crate by its path, with its text but for tests and comments.
fn modules(root: &Path) -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::<Module, String>::new();
    for file in sources(root) {
        let path = file.strip_prefix(root).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
        let mut module: Module = parts.filter(|part| part != "mod").collect();
        if module.iter().any(|part| part == "tests") {
            continue;
        } else if READERS.contains(&module[0].as_str()) {
            module.truncate(1);
        }
        let text = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
        // A visibility is no import.
        let text = text.replace("pub(in crate::", "pub(in ");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = code.filter(|line| !line.trim_start().starts_with("//"));
        // In a reader's file, `super` is that reader.
        let is_merged = module.len() + usize::from(path.ends_with("mod")) < path.iter().count();
        let code =
            code.map(|line| line.replace("super::", if is_merged { "self::" } else { "super::" }));
        modules.entry(module).or_default().extend(code);
    }
    modules
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The modules that `module` imports from. Its own submodules count among them.
fn imports(modules: &BTreeMap<Module, String>, module: &Module) -> BTreeSet<Module> {
    let exporter = |name: &str| {
        let exports = modules[&vec!["lib".to_owned()]].split("pub use ").skip(1);
        exports.map(|rest| rest.split(';').next().unwrap()).find_map(|export| {
            let source = vec![words(export).find(|word| *word != "self")?.to_owned()];
            let names = if export.ends_with('*') { modules.get(&source)? } else { export };
            words(names).any(|it| it == name).then_some(source)
        })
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
    let names = "core mastermind fifteen blocks permutation contest draw toolkit python web";
    for root in names.split(' ').map(|name| Path::new("crates").join(name).join("src")) {
        let modules = modules(&root);
        let mut left: BTreeMap<_, _> =
            modules.keys().map(|it| (it, imports(&modules, it))).collect();
        assert!(left.values().any(|used| used.len() > 3), "imports are found");
        while let Some(&lowest) =
            left.keys().find(|it| left[*it].iter().all(|used| !left.contains_key(used)))
        {
            left.remove(lowest);
        }
        assert!(left.is_empty(), "{root:?}: in a circle, or importing one: {:?}", left.keys());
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
