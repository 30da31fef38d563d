//! Which characters split words, and which spellings count as the same.

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:|/=>-–—→()[]\"'“”".contains(character)
}

/// The ASCII form of a full-width character, as East Asian keyboards type them.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Lower case, without the joiners and variation selectors that only some keyboards put in emoji.
pub(crate) fn fold_symbols(word: &str) -> String {
    let visible = word.chars().filter(|c| !matches!(c, '\u{200d}' | '\u{fe00}'..='\u{fe0f}'));
    visible.map(narrow).flat_map(char::to_lowercase).collect()
}

/// The same, without the combining accents that some systems store apart from their letters.
pub(crate) fn fold_name(word: &str) -> String {
    let mut folded = fold_symbols(word);
    folded.retain(|c| !('\u{300}'..='\u{36f}').contains(&c));
    folded
}
