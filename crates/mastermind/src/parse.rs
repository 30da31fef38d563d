//! Reading one code under some rules.

use puzzle_toolkit_core::InputError;

use crate::{Code, Rules, read};

impl Rules {
    /// Reads a code: symbols run together or spaced, or the colours' names.
    pub fn parse_code(&self, text: &str) -> Result<Code, InputError> {
        self.code(&read::pegs(self.palette(), Some(self.length()), text)?)
    }

    /// Like [`parse_code`](Self::parse_code), but refuses a code that cannot be the secret.
    pub fn parse_secret(&self, text: &str) -> Result<Code, InputError> {
        let code = self.parse_code(text)?;
        self.check_secret(&code)?;
        Ok(code)
    }
}
