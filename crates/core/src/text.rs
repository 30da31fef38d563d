//! Text files as people save them: any encoding, any line ending, with comments.

use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::InputError;

/// How much is looked at to tell text from binary data, and one encoding from another.
const SAMPLE_BYTES: usize = 4096;

/// Reads text of `limit` bytes at most, and [`decode`]s it. Binary data is refused at once.
pub fn read(mut source: impl Read, limit: usize) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    let mut read_up_to = |bytes: &mut Vec<u8>, total: usize| {
        let more = total.saturating_sub(bytes.len()) as u64;
        let outcome = source.by_ref().take(more).read_to_end(bytes);
        outcome.map_err(|error| InputError::new(format!("cannot be read: {error}")))
    };
    // A terminal ends its input only once, so a short sample is the whole text.
    if read_up_to(&mut bytes, SAMPLE_BYTES)? == SAMPLE_BYTES {
        decode(bytes.clone())?;
        read_up_to(&mut bytes, limit.saturating_add(1))?;
    }
    if bytes.len() > limit {
        let mebibytes = limit as f64 / f64::from(1 << 20);
        return Err(InputError::new(format!("larger than the limit of {mebibytes} MiB")));
    }
    decode(bytes)
}

/// Turns UTF-8, UTF-16 or a legacy code page into clean text.
///
/// Afterwards every line ends in `\n`, odd spaces are plain ones, and byte-order marks, zero-width
/// characters and a DOS end mark are gone.
///
/// ```
/// let text = puzzle_toolkit_core::text::decode(b"\xff\xfe1\0\xa0\x002\0\r\0\n\0".to_vec())?;
/// assert_eq!(text, "1 2\n");
/// # Ok::<(), puzzle_toolkit_core::InputError>(())
/// ```
pub fn decode(bytes: Vec<u8>) -> Result<String, InputError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(InputError::new("this is a spreadsheet, a document or an archive, not text")
            .with_help("save it as CSV or plain text"));
    }
    let text = match utf16_encoding(&bytes) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| mixed_encoding(error.as_bytes())),
    };
    // A fold, unlike `all`, is vectorised; this is the only pass over a clean file.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return Ok(text);
    }
    normalise(&text)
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

/// Keeps what is UTF-8. The rest is taken as the commonest code page: a wrong guess garbles only
/// letters outside ASCII, which then match nothing.
fn mixed_encoding(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn normalise(text: &str) -> Result<String, InputError> {
    let text = match text.split_once('\x1a') {
        Some((before, after)) if after.chars().all(|c| c.is_whitespace() || c == '\x1a') => before,
        _ => text,
    };
    let mut clean = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            ' '..='~' | '\n' | '\t' => clean.push(character),
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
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
