//! `toolkit mastermind score`.

use serde_json::json;

use super::rules::RuleArgs;
use crate::failure::Outcome;
use crate::input::Input;
use crate::report::{OutputArgs, Report};

/// Answer a guess: its black and white pegs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit mastermind score MBZB BBZD")]
pub(crate) struct Score {
    /// The hidden code
    secret: String,
    /// The code that is played
    guess: String,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Score {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            let setup = self.rules.setup()?;
            let secret = Input::from_flag("the secret", &self.secret)?;
            let rules = setup.rules_for(&secret)?;
            let secret = secret.parse(|text| rules.parse_secret(text))?;
            let guess =
                Input::from_flag("the guess", &self.guess)?.parse(|text| rules.parse_code(text))?;
            let answer = rules.score(&secret, &guess);
            if report.is_json() {
                let white = Some(answer.white).filter(|_| !rules.black_only());
                return Ok(report.object(json!({ "black": answer.black, "white": white }))?);
            }
            Ok(report.line(rules.show_answer(answer))?)
        })
    }
}
