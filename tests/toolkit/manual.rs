//! The manual and the help say what the binary does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files_in("docs").chain(["README.md".into(), "CHANGELOG.md".into()])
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

#[test]
fn a_man_page_has_its_examples_under_their_own_heading_and_no_false_date() {
    let sandbox = Sandbox::new();
    sandbox.run("man --out-dir pages").prints(0, "");
    for name in sandbox.list("pages") {
        let page = sandbox.read(&format!("pages/{name}"));
        let (title, version) = (name.trim_end_matches(".1"), env!("CARGO_PKG_VERSION"));
        assert!(
            page.contains(&format!(".TH {title} 1 \"\" \"puzzle-toolkit {version}\"")),
            "{page}"
        );
        assert!(page.contains(".SH EXAMPLES\n.nf\n") && !page.contains("EXTRA"), "{page}");
    }
    assert!(sandbox.read("pages/toolkit.1").contains(".SH \"EXIT STATUS\"\n0 done"));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_config_to_the_presets_that_suit_and_to_files() {
    let sandbox = Sandbox::new();
    sandbox.write("toolkit.bash", sandbox.run("completions bash").stdout).write("class.toml", "");
    for (words, start, expected) in [
        ("mastermind count --config", "cl", "class.toml classic"),
        ("blocks solve --config", "c", "class.toml century"),
        ("fifteen tables build --config", "e", "eight"),
        ("contest package --config", "ti", "tiles-contest"),
        ("contest package --config", "d", ""),
        ("config show", "d", "dads"),
    ] {
        let script = format!(
            "source toolkit.bash; COMP_WORDS=(toolkit {words} {start})
             COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _toolkit toolkit {start} \"${{COMP_WORDS[-2]}}\"; echo \"${{COMPREPLY[*]}}\""
        );
        let offered = sandbox.shell(&script).output().unwrap().stdout;
        assert_eq!(String::from_utf8(offered).unwrap().trim(), expected, "{words} {start}");
    }
}

#[test]
fn zsh_and_fish_offer_presets_beside_files() {
    let script = |shell| Sandbox::new().run(&format!("completions {shell}")).stdout;
    assert!(script("zsh").contains(":{compadd ane-rouge century dads rush-hour; _files}'"));
    assert!(script("fish").contains(" -r -F -a \"ane-rouge\\t''\ncentury"));
}
