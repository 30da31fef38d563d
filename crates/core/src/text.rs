//! Text files as people save them: UTF-8 or UTF-16, any line ending, with comments.
//!
//! Bytes that are neither are read as Windows-1252. That is right for no-break spaces and Western
//! European letters, and harmless in titles and comments. Any other letter comes out wrong, which
//! [`Text::advise`] explains.

use std::collections::BTreeSet;
use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::InputError;

/// How much is looked at to tell text from binary data, and one encoding from another.
const SAMPLE_BYTES: usize = 4096;

/// Decoded text, which remembers what may have been decoded wrongly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    text: String,
    /// The characters that were made from bytes of a legacy code page.
    doubtful: BTreeSet<char>,
}

impl Text {
    /// Reads text of `limit` bytes at most, and [`decode`]s it. Binary data is refused at once.
    pub fn read(mut source: impl Read, limit: usize) -> Result<Self, InputError> {
        let mut bytes = Vec::new();
        let mut read_up_to = |bytes: &mut Vec<u8>, total: usize| {
            let more = total.saturating_sub(bytes.len()) as u64;
            let outcome = source.by_ref().take(more).read_to_end(bytes);
            outcome.map_err(|error| InputError::new(format!("cannot be read: {error}")))
        };
        // A terminal ends its input only once, so a short sample is the whole text.
        if read_up_to(&mut bytes, SAMPLE_BYTES)? == SAMPLE_BYTES {
            Self::decode(bytes.clone())?;
            read_up_to(&mut bytes, limit.saturating_add(1))?;
        }
        if bytes.len() > limit {
            let mebibytes = limit as f64 / f64::from(1 << 20);
            return Err(InputError::new(format!("larger than the limit of {mebibytes} MiB")));
        }
        // Growing may have left as much room again, and decoding needs that for a copy.
        bytes.shrink_to_fit();
        Self::decode(bytes)
    }

    fn decode(bytes: Vec<u8>) -> Result<Self, InputError> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(InputError::new(
                "this is a spreadsheet, a document or an archive, not text",
            )
            .with_help("save it as CSV or plain text"));
        }
        let mut decoded = Self::default();
        match utf16_encoding(&bytes) {
            Some(encoding) => decoded.text = encoding.decode(&bytes).0.into_owned(),
            None => match String::from_utf8(bytes) {
                Ok(text) => decoded.text = text,
                Err(error) => error.as_bytes().utf8_chunks().for_each(|chunk| {
                    let legacy = WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
                    decoded.text.extend([chunk.valid(), &legacy]);
                    decoded.doubtful.extend(legacy.chars());
                }),
            },
        }
        // A fold, unlike `all`, is vectorised; this is the only pass over a clean file.
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
        if !decoded.text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
            decoded.text = normalise(&decoded.text)?;
        }
        Ok(decoded)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Adds the advice to save the file as UTF-8 to a reader's `error`, if its line (or without
    /// one, any line) has letters from a legacy code page outside a comment.
    ///
    /// ```
    /// use puzzle_toolkit_core::{InputError, text::Text};
    ///
    /// let text = Text::read(&b"za\xef\xf0 2 1"[..], 99)?;
    /// let error = text.advise(InputError::new("unknown colour").at_line(1));
    /// assert!(error.help().unwrap().ends_with("save the file as UTF-8"));
    /// # Ok::<(), InputError>(())
    /// ```
    pub fn advise(&self, error: InputError) -> InputError {
        let is_suspect = |&(number, line): &(usize, &str)| {
            error.line().is_none_or(|at| at == number)
                && line.chars().any(|c| self.doubtful.contains(&c))
        };
        let Some((number, _)) = lines(&self.text).find(is_suspect) else { return error };
        let earlier = error.advice().map(|advice| advice.clone() + "; ");
        let cure = format!(
            "line {number} is not in UTF-8, so its letters may be misread: save the file as UTF-8"
        );
        error.with_advice(earlier.unwrap_or_else(|| "".into()) + cure.as_str())
    }
}

/// Like [`Text::read`], for the text alone.
pub fn read(source: impl Read, limit: usize) -> Result<String, InputError> {
    Text::read(source, limit).map(|read| read.text)
}

/// Turns UTF-8, UTF-16 or Windows-1252 into clean text.
///
/// Afterwards every line ends in `\n`, odd spaces and full-width digits are plain ones, and
/// byte-order marks, zero-width characters and a DOS end mark are gone. Emoji stay whole.
///
/// ```
/// let text = puzzle_toolkit_core::text::decode(b"\xff\xfe1\0\xa0\x002\0\r\0\n\0".to_vec())?;
/// assert_eq!(text, "1 2\n");
/// # Ok::<(), puzzle_toolkit_core::InputError>(())
/// ```
pub fn decode(bytes: Vec<u8>) -> Result<String, InputError> {
    Text::decode(bytes).map(|decoded| decoded.text)
}

/// UTF-16 is known by its mark, or by the zero half of each ASCII character.
fn utf16_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let pairs = || bytes.chunks_exact(2).take(SAMPLE_BYTES / 2);
    let mostly_zero =
        |half: usize| 2 * pairs().filter(|pair| pair[half] == 0).count() > pairs().len();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(half, _)| mostly_zero(half))
        .map(|found| found.1)
}

fn normalise(text: &str) -> Result<String, InputError> {
    let text = match text.split_once('\x1a') {
        Some((before, after)) if after.chars().all(|c| c.is_whitespace() || c == '\x1a') => before,
        _ => text,
    };
    let is_symbol = |c: char| !(c.is_ascii() || c.is_alphanumeric() || c.is_whitespace());
    let mut clean = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ' '..='~' | '\n' | '\t' => clean.push(character),
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '０'..='９' => clean.push(char::from(b'0' + (character as u32 - '０' as u32) as u8)),
            // A zero-width joiner between two symbols makes one emoji of them.
            '\u{200d}'
                if clean.ends_with(is_symbol)
                    && characters.peek().is_some_and(|&c| is_symbol(c)) =>
            {
                clean.push(character);
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            _ if character.is_whitespace() => clean.push(' '),
            _ if character.is_ascii_control() => {
                let cause = format!("this is not text: it holds the byte {:#04x}", character as u8);
                return Err(InputError::new(cause)
                    .at_line(clean.matches('\n').count() + 1)
                    .with_help("save the file as plain text"));
            }
            _ => clean.push(character),
        }
    }
    Ok(clean)
}

/// The lines of decoded text, numbered from 1, each without its `#` comment.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(|line| line.split_once('#').map_or(line, |parts| parts.0)))
}

/// A user's text as it may stand in a message: short, and with no control characters.
pub fn excerpt(text: &str) -> String {
    excerpt_up_to(70, text)
}

/// An [`excerpt`] of `most` characters.
pub fn excerpt_up_to(most: usize, text: &str) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let mut short: String = text.chars().take(most).map(visible).collect();
    if text.chars().nth(most).is_some() {
        short.push('…');
    }
    short
}

/// A number with its noun: `1 clue`, `2 clues`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The one of `known` that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = excerpt(typed).to_lowercase();
    let scored = known.into_iter().map(|word| (strsim::jaro_winkler(&typed, word), word));
    scored.filter(|(score, _)| *score > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let forms: [&[u8]; 8] = [
            b"1 2\n3\n",
            b"\xef\xbb\xbf1 2\r\n3\r\n",
            b"1\xa02\r3\r",
            b"1\xc2\xa02\n3\n\x1a",
            b"\xff\xfe1\0 \x002\0\n\x003\0\n\0",
            b"\xfe\xff\x001\0 \x002\0\n\x003\0\n",
            b"1\0 \x002\0\n\x003\0\n\0",
            b"\x001\0 \x002\0\n\x003\0\n",
        ];
        for form in forms {
            assert_eq!(read(form, 99).as_deref(), Ok("1 2\n3\n"), "{form:?}");
        }
    }

    #[test]
    fn emoji_stay_whole_and_full_width_digits_become_plain() {
        let emoji = "❤\u{fe0f}\u{200d}🔥 🐈\u{200d}⬛ 👩🏽\u{200d}🚀";
        assert_eq!(decode(emoji.into()).as_deref(), Ok(emoji));
        assert_eq!(decode("０\u{200d}９\u{3000}1\u{200d}2".into()).as_deref(), Ok("09 12"));
    }

    #[test]
    fn only_an_error_near_legacy_letters_blames_the_encoding() {
        let text = Text::read(&b"1\xa02 # \xe7\npel\xe7ks\n\xc4\x93\n"[..], 99).unwrap();
        assert_eq!(text.as_str(), "1 2 # ç\npelçks\nē\n");
        let is_blamed = |error| text.advise(error).help().is_some_and(|it| it.contains("UTF-8"));
        let error = InputError::new("no");
        assert_eq!(
            [1, 2, 3].map(|line| is_blamed(error.clone().at_line(line))),
            [false, true, false]
        );
        assert!(is_blamed(error));
    }

    #[test]
    fn text_after_an_end_mark_is_not_dropped() {
        assert_eq!(decode(b"1\n\x1a2\n".to_vec()).unwrap_err().line(), Some(2));
    }

    #[test]
    fn endless_input_is_refused() {
        let cause = |byte| read(std::io::repeat(byte), 1 << 20).unwrap_err().cause().to_owned();
        assert!(cause(0).contains("not text"));
        assert!(cause(b'1').contains("limit of 1 MiB"));
    }
}
