//! Scoring many guesses at once: the inner loop of every strategy.
//!
//! Guesses are stored in blocks, with one byte per guess in each row, so that a few vector
//! instructions score one secret against a whole block. The loops are plain Rust, and their callers
//! are compiled once per instruction set.

use std::ops::Range;

use num_traits::{AsPrimitive, PrimInt, WrappingAdd};
use puzzle_toolkit_core::{Budget, Reservation, Stop};

use crate::code::histogram;
use crate::{Answer, Code, Rules};

pub(super) const LANES: usize = 64;
/// The maximum number of secrets for which a group's size fits a `u8`, and twice the sum of squares
/// a `u16`.
pub(super) const NARROW: usize = 180;

/// The size of a group: `u8` for up to [`NARROW`] secrets, else `u32`.
pub(super) trait GroupSize:
    PrimInt + WrappingAdd + From<u8> + AsPrimitive<Self::Wide> + AsPrimitive<u32>
{
    type Wide: PrimInt + WrappingAdd + AsPrimitive<u64> + From<u8>;
}

impl GroupSize for u8 {
    type Wide = u16;
}

impl GroupSize for u32 {
    type Wide = u64;
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u8; LANES]);

/// Guesses in order. The last block is filled up with copies of the last guess.
pub(super) struct Guesses<'a> {
    rules: &'a Rules,
    /// For each block: a row for each place, then for each colour its pegs times `weight`.
    rows: Vec<Row>,
    len: usize,
    /// An answer's number is black + `weight` × (black + white). It is 0 where whites are not given,
    /// and `None` where the numbers outgrow a byte.
    weight: Option<u8>,
    /// Each answer that can occur, the winning one last.
    answers: Vec<Answer>,
    _memory: Reservation,
}

/// Secrets as the inner loop reads them: the pegs, then as many pairs of a row and its value.
pub(super) struct Secrets(Vec<u8>);

impl<'a> Guesses<'a> {
    pub(super) fn new<'b>(
        rules: &'a Rules,
        codes: impl Iterator<Item = &'b [u8]>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (length, height) = (rules.length(), rules.length() + rules.colours());
        let weight = if rules.black_only() {
            Some(0)
        } else {
            Some(length as u8 + 1).filter(|_| length <= 15)
        };
        let (mut rows, mut len, mut memory) = (Vec::new(), 0, budget.reserve(0)?);
        let expected = codes.size_hint().0;
        for code in codes {
            if len % LANES == 0 {
                if rows.len() == rows.capacity() {
                    let more = height * (expected.saturating_sub(len).max(len / 2) / LANES + 1);
                    memory.grow(more * LANES)?;
                    rows.reserve_exact(more);
                }
                rows.resize(rows.len() + height, Row([0; LANES]));
            }
            let block = &mut rows[len / LANES * height..];
            for (place, &colour) in code.iter().enumerate() {
                block[place].0[len % LANES] = colour;
                block[length + usize::from(colour)].0[len % LANES] += weight.unwrap_or(0);
            }
            len += 1;
        }
        for Row(row) in rows.iter_mut().rev().take(height) {
            let last = row[(len - 1) % LANES];
            row[(len - 1) % LANES..].fill(last);
        }
        let answers = rules.answers().collect();
        Ok(Self { rules, rows, len, weight, answers, _memory: memory })
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn blocks(&self) -> Range<usize> {
        0..self.len.div_ceil(LANES)
    }

    /// The number of answers that a guess can earn.
    pub(super) fn answers(&self) -> usize {
        self.answers.len()
    }

    fn block(&self, block: usize) -> &[Row] {
        let height = self.rules.length() + self.rules.colours();
        &self.rows[block * height..][..height]
    }

    pub(super) fn get(&self, index: usize) -> Code {
        Code(self.pegs(index).collect())
    }

    pub(super) fn pegs(&self, index: usize) -> impl Iterator<Item = u8> {
        self.block(index / LANES)[..self.rules.length()].iter().map(move |row| row.0[index % LANES])
    }

    pub(super) fn prepare<'b>(&self, codes: impl Iterator<Item = &'b [u8]>) -> Secrets {
        let (length, weight) = (self.rules.length() as u8, self.weight.unwrap_or(0));
        let mut bytes = Vec::with_capacity(codes.size_hint().0 * 3 * usize::from(length));
        for code in codes {
            let mut pegs = histogram(code);
            bytes.extend(code);
            for &colour in code {
                bytes.extend([
                    length + colour,
                    weight * std::mem::take(&mut pegs[usize::from(colour)]),
                ]);
            }
        }
        Secrets(bytes)
    }

    /// Calls `visit` with each of `blocks`, with the size of each answer's group under each of its
    /// guesses.
    #[inline(always)]
    pub(super) fn each_block<S: GroupSize>(
        &self,
        blocks: Range<usize>,
        secrets: &Secrets,
        mut visit: impl FnMut(usize, &[[S; LANES]]),
    ) {
        let length = self.rules.length();
        let mut sizes = vec![[S::zero(); LANES]; self.answers.len()];
        let mut scores = Vec::with_capacity(NARROW.min(secrets.0.len() / (3 * length)));
        for block in blocks {
            let Some(weight) = self.weight else {
                self.group_plainly(block, secrets, &mut sizes);
                visit(block, &sizes);
                continue;
            };
            for (index, secrets) in secrets.0.chunks(NARROW * 3 * length).enumerate() {
                // A known length lets the compiler unroll the loop and keep the rows in registers.
                match length {
                    4 => score(self.block(block), 4, secrets, &mut scores),
                    5 => score(self.block(block), 5, secrets, &mut scores),
                    _ => score(self.block(block), length, secrets, &mut scores),
                }
                for (sizes, answers) in sizes.chunks_mut(4).zip(self.answers.chunks(4)) {
                    let number =
                        |answer: &Answer| answer.black + weight * (answer.black + answer.white);
                    let counts =
                        count(&scores, std::array::from_fn(|at| answers.get(at).map_or(0, number)));
                    for (sizes, counts) in sizes.iter_mut().zip(counts) {
                        let before = if index == 0 { [S::zero(); LANES] } else { *sizes };
                        for lane in 0..LANES {
                            sizes[lane] = before[lane].wrapping_add(&counts[lane].into());
                        }
                    }
                }
            }
            visit(block, &sizes);
        }
    }

    fn group_plainly<S: GroupSize>(
        &self,
        block: usize,
        secrets: &Secrets,
        sizes: &mut [[S; LANES]],
    ) {
        let length = self.rules.length();
        sizes.fill([S::zero(); LANES]);
        for (lane, guess) in (0..LANES).map(|lane| (lane, self.get(block * LANES + lane))) {
            for secret in secrets.0.chunks(3 * length) {
                let answer = self.rules.score_pegs(&secret[..length], guess.pegs());
                let size =
                    &mut sizes[self.answers.binary_search(&answer).expect("it can occur")][lane];
                *size = *size + S::one();
            }
        }
    }
}

#[inline(always)]
fn score(block: &[Row], length: usize, secrets: &[u8], scores: &mut Vec<Row>) {
    let places = &block[..length];
    scores.clear();
    for secret in secrets.chunks_exact(3 * length) {
        let mut score = [0u8; LANES];
        for place in 0..length {
            let (peg, row, pegs) =
                (secret[place], secret[length + 2 * place], secret[length + 2 * place + 1]);
            let (guessed, offered) = (&places[place].0, &block[usize::from(row)].0);
            for lane in 0..LANES {
                let earned = u8::from(guessed[lane] == peg).wrapping_add(offered[lane].min(pegs));
                score[lane] = score[lane].wrapping_add(earned);
            }
        }
        scores.push(Row(score));
    }
}

#[inline(always)]
fn count(scores: &[Row], answers: [u8; 4]) -> [[u8; LANES]; 4] {
    let mut counts = [[0u8; LANES]; 4];
    for Row(scores) in scores {
        for (counts, answer) in counts.iter_mut().zip(answers) {
            for lane in 0..LANES {
                counts[lane] = counts[lane].wrapping_add(u8::from(scores[lane] == answer));
            }
        }
    }
    counts
}
