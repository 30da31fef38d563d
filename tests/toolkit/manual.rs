//! The manual and the help say what the binary does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files_in("docs").chain(["README.md".into()])
}

#[test]
fn each_console_block_prints_what_it_shows() {
    let sandbox = Sandbox::new();
    let cases = trycmd::TestCases::new();
    for page in pages() {
        // trycmd runs `NAME.md` in `NAME.in`, so commands that write leave the repository alone.
        let copy = sandbox.path("").join(page.file_name().unwrap());
        fs::create_dir_all(copy.with_extension("in").join("examples")).unwrap();
        for sample in files_in("examples") {
            fs::copy(&sample, copy.with_extension("in").join(&sample)).unwrap();
        }
        fs::copy(page, &copy).unwrap();
        cases.case(copy);
    }
    cases.register_bin("toolkit", Path::new(env!("CARGO_BIN_EXE_toolkit")));
    cases.env("TOOLKIT_CACHE_DIR", sandbox.path("cache").to_str().unwrap()).run();
}

#[test]
fn each_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for rest in text.split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            assert!(
                page.with_file_name(target).exists() || target.is_empty(),
                "{page:?}: {target}"
            );
        }
    }
}

#[test]
fn every_command_has_a_man_page_and_help_with_an_example() {
    let sandbox = Sandbox::new();
    sandbox.run("man --out-dir pages").prints(0, "");
    let pages = sandbox.list("pages");
    assert!(pages.contains(&"toolkit-fifteen-tables-build.1".to_owned()));
    for page in pages {
        let command = page.trim_end_matches(".1").replace('-', " ");
        let help = sandbox.run(&format!("{} --help", &command["toolkit".len()..])).stdout;
        let examples = help.split_once("\nExample").map_or("", |parts| parts.1);
        assert!(examples.contains(&command), "{help}");
    }
}

#[test]
fn completions_know_the_verbs_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Sandbox::new().run(&format!("completions {shell}")).stdout;
        assert!(script.contains("solvable") && script.contains("count-shortest"), "{shell}");
    }
}
