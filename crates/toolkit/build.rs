//! Builds every file in `configs/` into the binary, so that a new preset needs no code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=configs");
    let mut names = Vec::new();
    for entry in fs::read_dir("configs")? {
        let file = entry?.file_name();
        names.extend(file.to_string_lossy().strip_suffix(".toml").map(str::to_owned));
    }
    names.sort();
    let entries = names.iter().map(|name| {
        let path = format!("/configs/{name}.toml");
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")
    });
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let table = format!("&[{}]", entries.collect::<String>());
    fs::write(Path::new(&folder).join("presets.rs"), table)
}
