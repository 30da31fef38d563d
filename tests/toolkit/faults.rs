//! Input that cannot be ours, and a world that fails: the same for every command.

use std::io::Read;

use crate::sandbox::Sandbox;

/// A command for each reader, with `FILE` for its input.
const READERS: [&str; 9] = [
    "mastermind count FILE",
    "mastermind hint --tree FILE",
    "mastermind generate --config FILE",
    "fifteen solvable FILE",
    "fifteen verify --board 1230 --moves-file FILE",
    "blocks solve --config FILE",
    "blocks verify --config dads --moves-file FILE",
    "contest package --out-dir tests --config FILE",
    "config check FILE",
];

#[test]
fn every_reader_refuses_what_is_not_text_and_names_the_file() {
    let sandbox = Sandbox::new();
    sandbox
        .write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
        .write("book.xlsx", b"PK\x03\x04");
    sandbox.write("brackets.txt", "[{".repeat(100_000)).write("result", "kept");
    let endless = cfg!(unix).then_some("/dev/zero");
    for file in
        ["picture.png", "book.xlsx", "brackets.txt", "missing.txt"].into_iter().chain(endless)
    {
        for reader in READERS {
            let command = format!("{} -o result", reader.replace("FILE", file));
            sandbox.pipe(&command, "ZPMD 2 1").prints(2, "").says(&[file]);
        }
    }
    assert_eq!(sandbox.read("result"), "kept");
    assert_eq!(sandbox.list(""), ["book.xlsx", "brackets.txt", "picture.png", "result"]);
}

#[test]
fn letters_of_a_legacy_code_page_get_the_advice_to_save_as_utf_8() {
    let run = Sandbox::new().pipe("mastermind count", b"za\xef\xf0 melns balts balts 2 1");
    run.prints(2, "").says(&["line 1", "save the file as UTF-8"]);
}

#[test]
fn a_declared_size_past_a_limit_is_refused_with_the_limit() {
    for (command, input, limit) in [
        ("mastermind count", "1000000000000000000\nZPMD\n2\n1\n", "10000"),
        ("mastermind generate --length 65", "", "64"),
        ("mastermind generate --colours 37", "", "36"),
        ("fifteen generate --size 99999x99999", "", "25 million"),
        ("fifteen solvable", "99999 99999\n1 2 3\n4 5 0\n", "25 million"),
    ] {
        Sandbox::new().pipe(command, input).prints(2, "").says(&[limit]);
    }
}

#[test]
fn a_bad_config_is_an_error_object_for_every_puzzle() {
    for command in ["mastermind count", "mastermind evaluate", "fifteen solvable", "blocks census"]
    {
        let run = Sandbox::new().run(&format!("{command} --json --config nowhere"));
        assert!(run.json()[0]["error"].as_str().unwrap().contains("nowhere"), "{command}");
    }
}

/// Commands that write for ever, or nearly.
const ENDLESS: [&str; 2] = [
    "mastermind generate --seed 1 --count 1000000000000",
    "fifteen generate --seed 1 --count 1000000000000",
];

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for command in ENDLESS {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(command).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{command}");
    }
}

#[test]
fn a_time_limit_leaves_no_file_and_no_folder() {
    for command in ENDLESS {
        for output in ["-o result", "--out-dir tests"] {
            let sandbox = Sandbox::new();
            sandbox.run(&format!("{command} {output} --time-limit 0.05")).prints(3, "");
            assert_eq!(sandbox.list(""), [""; 0]);
        }
    }
}

#[test]
fn the_time_limit_ends_even_a_wait_for_input() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("fifteen solve --time-limit 0 -o result").spawn().unwrap();
    let _open = child.stdin.take();
    assert_eq!((child.wait().unwrap().code(), sandbox.list("")), (Some(3), vec![]));
}

#[test]
fn the_memory_limit_covers_the_input() {
    let boards = "1 2\n3 0\n\n".repeat(20_000);
    for (command, input) in [
        ("mastermind count", "#".repeat(1 << 20)),
        ("fifteen solve", boards),
        ("fifteen generate --size 1000x1000 --seed 1", String::new()),
    ] {
        let run = Sandbox::new().pipe(&format!("{command} --memory-limit 1M"), input);
        run.prints(3, "").says(&["memory limit"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for command in ENDLESS {
        let run = Sandbox::new().run(&format!("{command} -o /dev/full"));
        run.prints(2, "").says(&["cannot write", "No space"]);
    }
}
