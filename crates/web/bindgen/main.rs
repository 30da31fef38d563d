//! `bindgen WASM FOLDER`. As a member of the workspace it has the engine's version of wasm-bindgen,
//! which it must, and it builds in a fraction of the time of that project's own command.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").remove_name_section(true).web(true)?;
    Ok(bindgen.typescript(true).omit_default_module_path(true).generate(folder)?)
}
