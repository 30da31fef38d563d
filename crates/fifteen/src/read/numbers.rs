//! A line of numbers with spaces between, read a word of memory at a time.
//!
//! A loop over bytes mispredicts a branch at the end of nearly every number. Here the ends of all
//! the numbers in a block are found first, and each number is then converted with no branch.

const BLOCK: usize = 64;
const ONES: u64 = u64::MAX / 255;

/// The top bit of each byte that is not a digit.
#[inline]
fn others(word: u64) -> u64 {
    let values = word ^ (ONES * u64::from(b'0'));
    (values.wrapping_add(ONES * (128 - 10)) | values) & (ONES * 128)
}

/// The number that the first `digits` bytes of `word` spell, from 1 to 8 of them.
#[inline]
fn number(word: u64, digits: usize) -> u32 {
    let singles = (word << (64 - 8 * digits)) & (ONES * 15);
    let pairs = (singles.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

/// Adds the numbers to `into`, up to the first byte that is no digit or space, and returns its offset.
/// `None` if a number has more than 8 digits; some may have been added then.
pub(super) fn plain_numbers(text: &[u8], into: &mut Vec<u32>) -> Option<usize> {
    let (mut at, mut padded) = (0, [b'\n'; BLOCK + 8]);
    loop {
        let block: &[u8; BLOCK + 8] = match text[at..].first_chunk() {
            Some(block) => block,
            None => {
                padded.fill(b'\n');
                padded[..text.len() - at].copy_from_slice(&text[at..]);
                &padded
            }
        };
        let word =
            |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| block[at % BLOCK + byte]));
        // The product gathers the top bits of eight bytes into one byte.
        let bits = |nth: usize| {
            ((others(word(8 * nth)) >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * nth)
        };
        let (mut ends, mut start) = ((0..BLOCK / 8).map(bits).fold(0, |all, bits| all | bits), 0);
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            match end - start {
                0 => {}
                digits @ 1..=8 => into.push(number(word(start), digits)),
                _ => return None,
            }
            if block[end] != b' ' {
                return Some(at + end);
            }
            (ends, start) = (ends & (ends - 1), end + 1);
        }
        // The next block begins with the number that this one cut.
        if start == 0 {
            return None;
        }
        at += start;
    }
}

#[cfg(test)]
mod tests {
    use puzzle_toolkit_core::Random;

    use super::*;

    #[test]
    fn it_reads_what_splitting_and_parsing_read() {
        let mut random = Random::new(1);
        let common = ["0", "9", "57", "1000", " ", " ", " ", " "];
        for _ in 0..20_000 {
            let piece = |_| match random.below(40) {
                0 => "12345678",
                _ => common[random.below(common.len())],
            };
            let text: String = (0..100).map(piece).collect();
            let text = &text[..text.floor_char_boundary(random.below(200))];
            let parse = |word: &str| word.parse().ok().filter(|_| word.len() <= 8);
            let slow: Option<Vec<u32>> =
                text.split(' ').filter(|it| !it.is_empty()).map(parse).collect();
            let mut fast = Vec::new();
            let end = plain_numbers(text.as_bytes(), &mut fast);
            assert_eq!(end.zip(Some(fast)), slow.map(|all| (text.len(), all)), "{text}");
        }
    }
}
