//! The [`Api`] as JavaScript calls it. A failure is thrown as plain data.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

use puzzle_toolkit::{Budget, Error, config};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::api::Api;
use crate::words::Failure;

// The worker defines these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(stage: &str, done: f64, total: Option<f64>);
    #[wasm_bindgen(js_name = reportPanic)]
    fn report_panic(message: &str);
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r##"import type * as types from "#types";"##;

type Reply = Result<JsValue, JsValue>;

fn reply(result: Result<impl Serialize, Error>) -> Reply {
    let plain = Serializer::json_compatible();
    match result {
        Ok(value) => Ok(value.serialize(&plain)?),
        Err(error) => Err(Failure::from(error).serialize(&plain)?),
    }
}

#[wasm_bindgen]
pub struct Engine(Api);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(memory_limit: usize) -> Self {
        std::panic::set_hook(Box::new(|panic| report_panic(&panic.to_string())));
        let budget = Budget::unlimited().with_memory_limit(memory_limit).with_progress(|it| {
            report_progress(it.stage, it.done as f64, it.total.map(|total| total as f64));
        });
        Self(Api::new(budget))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Preset[]")]
    pub fn presets(&self) -> Reply {
        reply(Ok(config::presets().collect::<Vec<_>>()))
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn preset(&self, name: &str) -> Reply {
        reply(config::preset(name).and_then(|config| config.text().map(str::to_owned)))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Position")]
    pub fn look(&mut self, link: &str) -> Reply {
        reply(self.0.look(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Found")]
    pub fn read(&mut self, link: &str, name: &str, file: &[u8]) -> Reply {
        reply(self.0.read(link, name, file))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Hint")]
    pub fn hint(&mut self, link: &str) -> Reply {
        reply(self.0.hint(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Insight | null")]
    pub fn explain(&mut self, link: &str) -> Reply {
        reply(self.0.explain(link))
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn reasoning(&mut self, link: &str) -> Reply {
        reply(self.0.reasoning(link))
    }

    #[wasm_bindgen(unchecked_return_type = "number")]
    pub fn par(&mut self, link: &str, secret: &str) -> Reply {
        reply(self.0.par(link, secret))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Sheet")]
    pub fn sheet(&mut self, link: &str) -> Reply {
        reply(self.0.sheet(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.BlockRules")]
    pub fn rules(&mut self, link: &str) -> Reply {
        reply(self.0.rules(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Pull[]")]
    pub fn pulls(&mut self, link: &str, row: usize, col: usize) -> Reply {
        reply(self.0.pulls(link, (row, col)))
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn instructions(&mut self, link: &str) -> Reply {
        reply(self.0.instructions(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Picture[]")]
    pub fn pictures(&mut self, link: &str) -> Reply {
        reply(self.0.pictures(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Verdict")]
    pub fn verdict(&mut self, link: &str) -> Reply {
        reply(self.0.verdict(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Patch")]
    pub fn shuffle(&mut self, link: &str, seed: u32) -> Reply {
        reply(self.0.shuffle(link, seed))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Frame | null")]
    pub fn solution(&mut self, link: &str) -> Reply {
        reply(self.0.solution(link))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Turn")]
    pub fn play(
        &mut self,
        link: &str,
        #[wasm_bindgen(unchecked_param_type = "types.Action")] action: JsValue,
    ) -> Reply {
        reply(self.0.play(link, from_value(action)?))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Batch")]
    pub fn generate(
        &mut self,
        link: &str,
        #[wasm_bindgen(unchecked_param_type = "types.Form")] form: JsValue,
    ) -> Reply {
        reply(self.0.generate(link, from_value(form)?))
    }
}
