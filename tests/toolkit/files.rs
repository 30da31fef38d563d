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
        "link: cannot be written: this command already writes another output",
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
fn no_output_is_an_input_by_any_path() {
    let sandbox = Sandbox::new();
    sandbox.write("c.txt", "ZPMD 2 1\n").write("b.txt", "1 2\n0 3\n").write("p.py", "print(2)\n");
    sandbox.run("config show krlogika -o t.toml");
    sandbox.run("contest package --config t.toml --seed 1 --format olympiad --out-dir t");
    sandbox.run("contest package --config t.toml --seed 1 --format lio --out-dir lio");
    sandbox.run("blocks generate --config dads --distance 3 --seed 1 --count 2 --out-dir d");
    symlink("c.txt", sandbox.path("link")).unwrap();
    symlink("b.txt", sandbox.path("b.svg")).unwrap();
    fs::hard_link(sandbox.path("c.txt"), sandbox.path("twin")).unwrap();
    let grade = "contest grade p.py --config t.toml --tests t -o";
    for (command, file) in [
        ("mastermind count c.txt -o c.txt", "c.txt"),
        ("mastermind count c.txt -o t/../link", "c.txt"),
        ("mastermind count link -o twin", "link"),
        ("mastermind validate c.txt -o c.txt", "c.txt"),
        ("mastermind count c.txt --config t.toml -o t.toml", "t.toml"),
        ("mastermind evaluate --config t.toml --tree t.toml", "t.toml"),
        ("mastermind play --config t.toml -o t.toml", "t.toml"),
        ("fifteen solve b.txt -o b.txt", "b.txt"),
        ("fifteen compare b.txt --plot b.svg", "b.txt"),
        ("config show t.toml -o t.toml", "t.toml"),
        ("contest check lio --config t.toml -o lio/testi/tests.zip", "tests.zip"),
        (&format!("{grade} p.py"), "p.py"),
        (&format!("{grade} t/07.rez"), "07.rez"),
        (&format!("{grade} t/toolkit.lock"), "toolkit.lock"),
        ("contest stress --config t.toml --save p.py -- python3 p.py", "p.py"),
        ("contest stress --config t.toml --save t.toml -- false", "t.toml"),
        ("blocks generate --config d/01.toml --distance 2 --out-dir d --force", "d/01.toml"),
        ("blocks generate --config d/02.toml --distance 2 --out-dir d --force", "d/02.toml"),
    ] {
        is_refused(&sandbox, command, file);
    }
    for script in ["-o c.txt < c.txt", "c.txt >> c.txt", "c.txt -o /dev/fd/5 5>> twin"] {
        let run = sandbox.shell(&format!("\"$0\" mastermind count {script}")).output().unwrap();
        assert_eq!((run.status.code(), &sandbox.read("c.txt")[..]), (Some(2), "ZPMD 2 1\n"));
    }
}

#[test]
fn a_game_with_no_guess_is_not_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "kept");
    sandbox.pipe("mastermind play --seed 1 -o game.txt", "quit\n").says(&["nothing was saved"]);
    assert_eq!((sandbox.read("game.txt"), sandbox.list("").len()), ("kept".into(), 1));
}

#[test]
fn generate_replaces_and_removes_only_what_it_wrote() {
    let (sandbox, generate) = (Sandbox::new(), "mastermind generate --out-dir d --force --seed");
    sandbox.run(&format!("{generate} 2 --count 100")).prints(0, "");
    sandbox.write("d/notes.txt", "mine").run(&format!("{generate} 1 --count 2")).prints(0, "");
    let names = ["01.dat", "01.rez", "02.dat", "02.rez", "notes.txt", "toolkit.lock"];
    assert_eq!(sandbox.list("d"), names);

    sandbox.write("d/02.rez", "corrected\n");
    for _ in 0..2 {
        sandbox.run(&format!("{generate} 1 --count 3")).prints(0, "").says(&["kept", "d/02.rez"]);
        assert_eq!(sandbox.read("d/02.rez"), "corrected\n");
    }
    is_refused(&sandbox, &format!("{generate} 1 --count 1"), "d/02.rez");
    is_refused(&sandbox, &format!("{generate} 5 --count 3 --clues 1"), "made with --seed 1");
    sandbox.write("d/04.dat", sandbox.read("d/01.dat"));
    is_refused(&sandbox, &format!("{generate} 1 --count 3"), "d/04.dat");
}

#[test]
fn a_corrected_answer_never_stays_beside_a_new_input() {
    let sandbox = Sandbox::new();
    for (command, answer) in [
        ("fifteen generate --count 3 --out-dir d", "d/02.rez"),
        ("contest package --config krlogika --out-dir k", "k/data/secret/one-left-01.ans"),
        ("contest package --config eight --format cms --out-dir c", "c/output/output0.txt"),
    ] {
        sandbox.run(&format!("{command} --seed 1"));
        sandbox.write(answer, "corrected\n");
        is_refused(&sandbox, &format!("{command} --seed 2 --force"), answer);
    }
}

#[test]
fn a_lock_alone_is_in_nobodys_way() {
    let (sandbox, generate) = (Sandbox::new(), "fifteen generate --seed 1 --out-dir d --count");
    sandbox.run(&format!("{generate} 1"));
    sandbox.run(&format!("{generate} 100")).prints(0, "");
    sandbox.run(&format!("{generate} 2 --force")).prints(0, "");
    assert_eq!(sandbox.list("d"), ["01.dat", "01.rez", "02.dat", "02.rez", "toolkit.lock"]);
}

#[test]
fn a_copy_of_a_package_is_replaced_but_for_the_users_own_files() {
    let (sandbox, package) = (Sandbox::new(), "contest package --seed 1 --force --out-dir");
    sandbox.run(&format!("{package} fresh --config eight"));
    sandbox.write(
        "two.toml",
        "puzzle = 'fifteen'\n[contest]\nsides = [2, 3]
        subtasks = [{ name = 'a', points = 1 }, { name = 'b', points = 2 }]",
    );
    sandbox.run(&format!("{package} first --config two.toml --zip"));
    copy(&sandbox.path("first"), &sandbox.path("k"));
    // As git checks it out on Windows.
    for (name, bytes) in tree(&sandbox.path("k")) {
        if let Ok(text) = String::from_utf8(bytes) {
            fs::write(sandbox.path("k").join(name), text.replace('\n', "\r\n")).unwrap();
        }
    }
    let mine = ["k/submissions/accepted/mine.cpp", "k/data/secret/mine-01.in", "k/notes.zip"];
    mine.iter().for_each(|file| _ = sandbox.write(file, "mine"));
    assert_eq!(sandbox.run(&format!("{package} k --config eight")).status, 0);
    mine.iter().for_each(|file| fs::remove_file(sandbox.path(file)).unwrap());
    assert_eq!(tree(&sandbox.path("k")), tree(&sandbox.path("fresh")));
    assert!(!sandbox.path("k/data/secret/subtask1").exists());
}

#[test]
fn an_edit_stays_and_is_zipped_until_the_toolkits_version_changes() {
    let (sandbox, package) = (Sandbox::new(), "contest package --seed 1 --force --out-dir");
    sandbox.run(&format!("{package} a --config krlogika"));
    copy(&sandbox.path("a"), &sandbox.path("b"));
    let edited = ["b/data/secret/uniform-01.ans", "b/problem_statement/problem.en.tex"];
    let added = ["b/data/secret/mine.in"];
    edited.iter().chain(&added).for_each(|file| _ = sandbox.write(file, "mine\n"));
    assert_eq!(
        sandbox.run(&format!("{package} b --config krlogika --zip")).says(&edited).status,
        0
    );
    let mut zip = zip::ZipArchive::new(fs::File::open(sandbox.path("b/b.zip")).unwrap()).unwrap();
    assert!(zip.by_name("toolkit.lock").is_err());
    for file in edited.into_iter().chain(added) {
        let zipped = std::io::read_to_string(zip.by_name(&file[2..]).unwrap()).unwrap();
        assert_eq!([sandbox.read(file), zipped], ["mine\n"; 2]);
    }
    edited.iter().for_each(|it| is_refused(&sandbox, &format!("{package} b --config eight"), it));
}

#[test]
fn without_a_lock_only_files_that_would_not_change_are_replaced() {
    let (sandbox, package) =
        (Sandbox::new(), "contest package --config krlogika --force --out-dir");
    for format in ["kattis", "cms", "olympiad"] {
        let package = format!("{package} {format} --format {format} --seed");
        sandbox.run(&format!("{package} 1"));
        let before = tree(&sandbox.path(format));
        fs::remove_file(sandbox.path(format).join("toolkit.lock")).unwrap();
        is_refused(&sandbox, &format!("{package} 2"), "no toolkit.lock");
        if format != "cms" {
            assert_eq!(sandbox.run(&format!("{package} 1")).status, 0);
            assert_eq!(tree(&sandbox.path(format)), before);
        }
    }
    // As many hand-made pairs as the plan has tests.
    fs::remove_file(sandbox.path("olympiad/toolkit.lock")).unwrap();
    for name in sandbox.list("olympiad") {
        let text = if name.ends_with("dat") { "1\nZPMD\n2\n1\n" } else { "48\n" };
        sandbox.write(&format!("olympiad/{name}"), text);
    }
    is_refused(&sandbox, &format!("{package} olympiad --format olympiad"), "olympiad/01.dat");
    fs::create_dir_all(sandbox.path("old/data/secret")).unwrap();
    sandbox.write("old/data/secret/03-smallest-01.in", "1\nZPMD\n2\n1\n");
    is_refused(&sandbox, &format!("{package} old"), "03-smallest-01.in");
}

#[test]
fn a_damaged_lock_is_refused_and_reaches_nothing_outside() {
    let (sandbox, generate) = (Sandbox::new(), "fifteen generate --seed 1 --out-dir d --force");
    sandbox.run(generate);
    let lock = sandbox.read("d/toolkit.lock");
    let line = lock.lines().find(|line| line.ends_with("01.dat")).unwrap();
    sandbox.write("mine", sandbox.read("d/01.dat"));
    symlink("..", sandbox.path("d/up")).unwrap();
    for (text, cause) in [
        (format!("{lock}<<<<<<< HEAD\n"), "toolkit.lock: line 6"),
        (lock.replace("format 1", "format 2"), "format 2"),
        (format!("{lock}{}", line.replace("01.dat", "../mine")), "line 6"),
        (format!("{lock}{}", line.replace("01.dat", "up/mine")), "d/up/mine"),
    ] {
        sandbox.write("d/toolkit.lock", text).run(generate).prints(2, "").says(&[cause]);
        assert!(sandbox.path("mine").exists());
    }
}

#[test]
fn a_run_after_a_kill_finishes_the_folder() {
    let (sandbox, generate) = (Sandbox::new(), "fifteen generate --count 2000 --seed");
    sandbox.run(&format!("{generate} 3 --out-dir fresh"));
    sandbox.run(&format!("{generate} 1 --out-dir d"));
    let kill_when = |is_due: &dyn Fn() -> bool| {
        let command = format!("{generate} 2 --out-dir d --force");
        let mut child = sandbox.command(&command).spawn().unwrap();
        while !is_due() && child.try_wait().unwrap().is_none() {}
        child.kill().and_then(|()| child.wait()).unwrap();
    };
    // While it writes its files aside, and then while it moves them in.
    kill_when(&|| sandbox.list("d")[0].starts_with('.'));
    let old = sandbox.read("d/0100.dat");
    kill_when(&|| fs::read_to_string(sandbox.path("d/0100.dat")).is_ok_and(|new| new != old));
    sandbox.run(&format!("{generate} 3 --out-dir d --force")).prints(0, "");
    assert_eq!(tree(&sandbox.path("d")), tree(&sandbox.path("fresh")));
    assert_eq!(sandbox.list("d"), sandbox.list("fresh"));
}

#[test]
fn an_unfinished_folder_needs_no_force() {
    let (sandbox, package) = (Sandbox::new(), "contest package --config eight --out-dir");
    sandbox.run(&format!("{package} fresh --seed 2"));
    sandbox.run(&format!("{package} k --seed 1"));
    sandbox.write("k/toolkit.lock", sandbox.read("k/toolkit.lock") + "unfinished\n");
    sandbox.run("contest check k --config eight").prints(2, "").says(&["run that command again"]);
    assert_eq!(sandbox.run(&format!("{package} k --seed 2")).status, 0);
    assert_eq!(tree(&sandbox.path("k")), tree(&sandbox.path("fresh")));
}

#[test]
fn the_pairs_of_an_earlier_release_are_taken_over_with_their_seed() {
    let sandbox = Sandbox::new();
    sandbox.run("mastermind generate --seed 1 --count 2 --out-dir d");
    fs::remove_file(sandbox.path("d/toolkit.lock")).unwrap();
    let generate = "mastermind generate --count 2 --out-dir d --force --seed";
    is_refused(&sandbox, &format!("{generate} 2"), "d/01.dat");
    sandbox.run(&format!("{generate} 1")).prints(0, "");
    sandbox.run(&format!("{generate} 2")).prints(0, "");
}
