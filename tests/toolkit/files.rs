//! No command loses a file.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, chown, symlink};
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;

const SCORE: &str = "mastermind score MBZB BBZD";

/// Every file below `folder`, by its path there.
fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap());
    let files = entries.flat_map(|entry| match entry.path().is_dir() {
        true => tree(&entry.path())
            .into_iter()
            .map(|(name, text)| (Path::new(&entry.file_name()).join(name), text))
            .collect(),
        false => vec![(entry.file_name().into(), fs::read(entry.path()).unwrap())],
    });
    files.collect()
}

/// A plain copy, which keeps no times.
fn copy(from: &Path, to: &Path) {
    for (name, text) in tree(from) {
        fs::create_dir_all(to.join(&name).parent().unwrap()).unwrap();
        fs::write(to.join(name), text).unwrap();
    }
}

/// Runs `command`, which must be refused for the sake of `file` and change nothing.
#[track_caller]
fn is_refused(sandbox: &Sandbox, command: &str, file: &str) {
    let before = tree(&sandbox.path(""));
    sandbox.run(command).prints(2, "").says(&[file]);
    assert_eq!(tree(&sandbox.path("")), before);
}

#[test]
fn a_descriptor_is_written_in_place() {
    let sandbox = Sandbox::new();
    sandbox.write("log", "old\n");
    let script = format!(
        "\"$0\" {SCORE} -o /dev/stdout >> log; \"$0\" {SCORE} -o /dev/fd/5 5>> log
         {{ echo first; \"$0\" {SCORE} -o /dev/stdout; echo last; }} > new"
    );
    assert!(sandbox.shell(&script).status().unwrap().success());
    assert_eq!(
        [sandbox.read("log"), sandbox.read("new")],
        ["old\n2 1\n2 1\n", "first\n2 1\nlast\n"]
    );
}

#[test]
fn links_stay_links_and_an_owner_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("real", "old").write("twin", "a longer old text");
    symlink("real", sandbox.path("link")).unwrap();
    symlink("unborn", sandbox.path("dangling")).unwrap();
    fs::hard_link(sandbox.path("twin"), sandbox.path("other")).unwrap();
    // Only root can give a file away; for anyone else the owner is their own.
    let _ = chown(sandbox.path("real"), Some(4321), Some(1234));
    let owner = || sandbox.path("real").metadata().map(|file| (file.uid(), file.gid())).unwrap();
    let before = owner();
    for (given, written) in [("link", "real"), ("dangling", "unborn"), ("twin", "other")] {
        sandbox.run(&format!("{SCORE} -o {given}")).prints(0, "");
        assert_eq!(sandbox.read(written), "2 1\n");
    }
    assert!(sandbox.path("link").is_symlink() && sandbox.path("dangling").is_symlink());
    assert_eq!((owner(), sandbox.list("").len()), (before, 6));
}

#[test]
fn two_outputs_to_one_path_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("x", "kept");
    symlink("x", sandbox.path("link")).unwrap();
    fs::create_dir(sandbox.path("d")).unwrap();
    let evaluate = "mastermind evaluate --colours 2 --length 2";
    is_refused(
        &sandbox,
        &format!("{evaluate} -o ./x --tree link"),
        "link: cannot be written: another output",
    );
    is_refused(
        &sandbox,
        "contest stress --config krlogika -o x --save x -- false",
        "another output",
    );
    is_refused(&sandbox, "fifteen generate --out-dir d -o d/01.rez", "d/01.rez");
    is_refused(&sandbox, "fifteen generate --out-dir e -o e", "another output");
    let run = sandbox.shell(&format!("\"$0\" {evaluate} --tree x >> x")).output().unwrap();
    assert_eq!((run.status.code(), sandbox.read("x").as_str()), (Some(2), "kept"));
}

#[test]
fn a_picture_is_not_written_under_the_name_of_another_format() {
    let sandbox = Sandbox::new();
    for command in ["mastermind draw", "fifteen draw --board 1230", "blocks draw --config dads"] {
        is_refused(&sandbox, &format!("{command} -o x.PNG"), "name it x.svg");
    }
}

#[test]
fn a_folder_that_cannot_be_finished_stays_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.run("fifteen generate --count 9 --seed 1 --out-dir d").prints(0, "");
    fs::remove_file(sandbox.path("d/04.rez")).unwrap();
    fs::create_dir(sandbox.path("d/04.rez")).unwrap();
    sandbox.write("d/04.rez/mine", "kept");
    is_refused(&sandbox, "fifteen generate --count 7 --seed 2 --out-dir d --force", "d/04.rez");
}

#[test]
fn generate_removes_stale_pairs_only_if_it_wrote_them() {
    let (sandbox, generate) =
        (Sandbox::new(), "mastermind generate --seed 1 --out-dir d --force --count");
    sandbox.run(&format!("{generate} 100")).prints(0, "");
    sandbox.write("d/notes.txt", "mine").run(&format!("{generate} 2")).prints(0, "");
    assert_eq!(sandbox.list("d"), ["01.dat", "01.rez", "02.dat", "02.rez", "notes.txt"]);
    sandbox.write("d/03.dat", sandbox.read("d/01.dat")).write("d/03.rez", sandbox.read("d/01.rez"));
    is_refused(&sandbox, &format!("{generate} 2"), "d/03.dat");
}

#[test]
fn a_package_replaces_its_own_files_and_no_others() {
    let (sandbox, package) = (Sandbox::new(), "contest package --seed 1 --force --out-dir");
    sandbox.run(&format!("{package} fresh --config eight"));
    sandbox.run(&format!("{package} k --config krlogika"));
    let mine = [
        "k/submissions/accepted/mine.cpp",
        "k/submissions/wrong_answer/mine.py",
        "k/data/secret/mine.in",
    ];
    mine.iter().for_each(|file| _ = sandbox.write(file, "mine"));
    assert_eq!(sandbox.run(&format!("{package} k --config eight")).status, 0);
    mine.iter().for_each(|file| fs::remove_file(sandbox.path(file)).unwrap());
    assert_eq!(tree(&sandbox.path("k")), tree(&sandbox.path("fresh")));

    sandbox.write("k/problem.yaml", sandbox.read("k/problem.yaml") + "license: cc0\n");
    is_refused(&sandbox, &format!("{package} k --config eight"), "k/problem.yaml");
}

#[test]
fn a_folder_that_never_held_a_package_loses_nothing() {
    let (sandbox, package) =
        (Sandbox::new(), "contest package --config krlogika --seed 1 --force --out-dir");
    fs::create_dir_all(sandbox.path("k/submissions/accepted")).unwrap();
    sandbox.write("k/submissions/accepted/solution.py", "print(int(input()))\n");
    is_refused(&sandbox, &format!("{package} k"), "solution.py");
    fs::create_dir(sandbox.path("old")).unwrap();
    sandbox.write("old/01.dat", "1\nZPMD\n2\n1\n").write("old/01.rez", "48\n");
    is_refused(&sandbox, &format!("{package} old --format olympiad"), "old/01.dat");
}

#[test]
fn a_package_of_the_release_is_replaced_unless_it_was_edited() {
    let stored = Path::new("tests/toolkit/release/stored");
    let config = stored.join("small-task.toml").canonicalize().unwrap();
    for (format, edited) in [("kattis", "problem_statement/problem.en.tex"), ("olympiad", "03.rez")]
    {
        let sandbox = Sandbox::new();
        let package = format!(
            "contest package --config '{}' --seed 2 --format {format} --force --out-dir",
            config.display()
        );
        sandbox.run(&format!("{package} fresh"));
        ["plain", "edited"].iter().for_each(|name| copy(&stored.join(format), &sandbox.path(name)));
        assert_eq!(sandbox.run(&format!("{package} plain")).status, 0);
        assert_eq!(tree(&sandbox.path("plain")), tree(&sandbox.path("fresh")));

        let edited = format!("edited/{edited}");
        sandbox.write(&edited, sandbox.read(&edited) + "Good luck!\n");
        is_refused(&sandbox, &format!("{package} edited"), &edited);
    }
}

#[test]
fn a_copied_package_of_a_preset_is_replaced_by_that_of_other_rules() {
    for format in ["kattis", "olympiad"] {
        let (sandbox, package) = (
            Sandbox::new(),
            format!("contest package --seed 1 --format {format} --force --out-dir"),
        );
        sandbox.run(&format!("{package} first --config classic"));
        sandbox.run(&format!("{package} fresh --config eight"));
        copy(&sandbox.path("first"), &sandbox.path("copy"));
        assert_eq!(sandbox.run(&format!("{package} copy --config eight")).status, 0, "{format}");
        assert_eq!(tree(&sandbox.path("copy")), tree(&sandbox.path("fresh")));
    }
}
