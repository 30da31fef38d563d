//! From bytes to text with plain spaces, digits and line endings.

use std::io::Read;

use crate::InputError;

/// Reads text of `limit` bytes at most, and [`decode`]s it.
pub fn read(source: impl Read, limit: usize) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    let outcome = source.take(limit.saturating_add(1) as u64).read_to_end(&mut bytes);
    outcome.map_err(|error| InputError::new(format!("cannot be read: {error}")))?;
    if bytes.len() > limit {
        let mebibytes = limit as f64 / f64::from(1 << 20);
        return Err(InputError::new(format!("larger than the limit of {mebibytes} MiB")));
    }
    // Growing may have left as much room again, and decoding needs that for a copy.
    bytes.shrink_to_fit();
    decode(bytes)
}

/// Turns UTF-8, or UTF-16 with a byte-order mark, into clean text. Other bytes become U+FFFD.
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
    // A fold, unlike `all`, is vectorised. A clean file is not copied.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte)) {
        return Ok(String::from_utf8(bytes).expect("ASCII is UTF-8"));
    }
    normalise(&encoding_rs::UTF_8.decode(&bytes).0)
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
                let cause =
                    format!("this is not text: it contains the byte {:#04x}", character as u8);
                return Err(InputError::new(cause)
                    .at_line(clean.matches('\n').count() + 1)
                    .with_help("save the file as plain text or CSV, in UTF-8"));
            }
            _ => clean.push(character),
        }
    }
    Ok(clean)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_ending_reads_alike() {
        let forms: [&[u8]; 6] = [
            b"1 2\n3\n",
            b"\xef\xbb\xbf1 2\r\n3\r\n",
            b"1 2\r3\r",
            b"1\xc2\xa02\n3\n\x1a",
            b"\xff\xfe1\0 \x002\0\n\x003\0\n\0",
            b"\xfe\xff\x001\0 \x002\0\n\x003\0\n",
        ];
        for form in forms {
            assert_eq!(read(form, 99).as_deref(), Ok("1 2\n3\n"), "{form:?}");
        }
        assert_eq!(decode(b"gr\xfcn".to_vec()).as_deref(), Ok("gr\u{fffd}n"));
    }

    #[test]
    fn emoji_stay_whole_and_full_width_digits_become_plain() {
        let emoji = "❤\u{fe0f}\u{200d}🔥 🐈\u{200d}⬛ 👩🏽\u{200d}🚀";
        assert_eq!(decode(emoji.into()).as_deref(), Ok(emoji));
        assert_eq!(decode("０\u{200d}９\u{3000}1\u{200d}2".into()).as_deref(), Ok("09 12"));
    }

    #[test]
    fn text_after_an_end_mark_is_not_dropped() {
        assert_eq!(decode(b"1\n\x1a2\n".to_vec()).unwrap_err().line(), Some(2));
    }

    #[test]
    fn endless_or_binary_input_is_refused() {
        let endless = read(std::io::repeat(b'1'), 1 << 20).unwrap_err();
        assert!(endless.cause().contains("limit of 1 MiB"));
        assert!(decode(b"PK\x03\x04".to_vec()).unwrap_err().help().unwrap().contains("CSV"));
    }
}
