//! The rules of a game: its board, and how guesses are answered.

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Count, InputError, Random, permutation};

use crate::code::{blacks, histogram, shared};
use crate::{Answer, Clue, Code, Palette};

/// The length of a code, its colours, and how guesses are answered.
///
/// ```
/// use puzzle_toolkit_mastermind::{Answer, Rules};
///
/// let rules = Rules::new(4, "MZBSPD".parse()?)?;
/// let answer = rules.score(&rules.parse_code("MBZB")?, &rules.parse_code("BBZD")?);
/// assert_eq!(answer, Answer { black: 2, white: 1 });
/// # Ok::<(), puzzle_toolkit_core::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    length: usize,
    palette: Palette,
    repeats: bool,
    black_only: bool,
    leading_zero: bool,
    /// The colour that no secret starts with.
    not_first: Option<u8>,
}

impl Rules {
    /// Rules under which colours may repeat, and answers have black and white pegs.
    pub fn new(length: usize, palette: Palette) -> Result<Self, InputError> {
        if !(1..=PEGS).contains(&length) {
            return Err(InputError::new(format!("a code has 1 to {PEGS} pegs, not {length}")));
        }
        Ok(Self {
            length,
            palette,
            repeats: true,
            black_only: false,
            leading_zero: true,
            not_first: None,
        })
    }

    /// Says whether a secret may repeat a colour. The guess of a clue always may.
    pub fn with_repeats(self, repeats: bool) -> Result<Self, InputError> {
        if !repeats && self.length > self.colours() {
            let (pegs, colours) = (self.length, self.colours());
            let cause = format!("{pegs} pegs without repeats need {pegs} colours, not {colours}");
            return Err(InputError::new(cause));
        }
        Ok(Self { repeats, ..self })
    }

    /// Says whether answers leave out the white pegs.
    #[must_use]
    pub fn with_black_only(self, black_only: bool) -> Self {
        Self { black_only, ..self }
    }

    /// Says whether a secret may start with the symbol `0`, if the colours have one. The guess of a
    /// clue always may.
    pub fn with_leading_zero(self, leading_zero: bool) -> Result<Self, InputError> {
        let not_first = self.palette.find('0').filter(|_| !leading_zero);
        if not_first.is_some() && self.colours() == 1 {
            return Err(InputError::new("0 is the only colour, so every code starts with it"));
        }
        Ok(Self { leading_zero, not_first, ..self })
    }

    /// The same rules for codes of another length.
    pub fn with_length(self, length: usize) -> Result<Self, InputError> {
        let rules = Self::new(length, self.palette)?.with_black_only(self.black_only);
        rules.with_repeats(self.repeats)?.with_leading_zero(self.leading_zero)
    }

    /// The pegs in a code.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The number of colours.
    pub fn colours(&self) -> usize {
        self.palette.colours().len()
    }

    /// The colours themselves.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Whether a secret may repeat a colour.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whether answers leave out the white pegs.
    pub fn black_only(&self) -> bool {
        self.black_only
    }

    /// Whether a secret may start with the symbol `0`.
    pub fn leading_zero(&self) -> bool {
        self.leading_zero
    }

    /// The colour that no secret starts with, if there is one.
    pub fn not_first(&self) -> Option<u8> {
        self.not_first
    }

    /// The number of possible secrets.
    pub fn secrets(&self) -> Count {
        let all = if self.repeats {
            Count::from(self.colours()).pow(self.length as u32)
        } else {
            permutation::arrangements(self.colours(), self.length)
        };
        // Each colour starts as many codes as any other.
        all / self.colours() * (self.colours() - usize::from(self.not_first.is_some()))
    }

    /// The code with these colours, counted from 0. It may repeat a colour, as any guess may.
    pub fn code(&self, pegs: &[u8]) -> Result<Code, InputError> {
        if pegs.len() != self.length {
            let (found, length) = (plural(pegs.len(), "peg"), self.length);
            return Err(InputError::new(format!("the code has {found}, not {length}")));
        }
        match pegs.iter().find(|&&colour| usize::from(colour) >= self.colours()) {
            Some(colour) => Err(InputError::new(format!("there is no colour number {colour}"))),
            None => Ok(Code(pegs.into())),
        }
    }

    pub(crate) fn check_secret(&self, code: &Code) -> Result<(), InputError> {
        self.code(code.pegs())?;
        if !self.repeats && histogram(code.pegs()).iter().any(|&pegs| pegs > 1) {
            let code = self.show(code);
            return Err(InputError::new(format!(
                "{code} repeats a colour, which the rules do not allow"
            )));
        }
        if self.not_first == Some(code.pegs()[0]) {
            let code = self.show(code);
            return Err(InputError::new(format!(
                "{code} starts with 0, which the rules do not allow"
            )));
        }
        Ok(())
    }

    /// A code of these rules as its symbols run together, or as its names split by spaces.
    pub fn show(&self, code: &Code) -> String {
        let colours = self.palette.colours();
        let labels = code.pegs().iter().map(|&peg| colours[usize::from(peg)].label());
        if self.palette.is_by_name() {
            labels.collect::<Vec<_>>().join(" ")
        } else {
            labels.collect()
        }
    }

    /// An answer as `2 1`, or as `2` under black-only rules.
    pub fn show_answer(&self, Answer { black, white }: Answer) -> String {
        if self.black_only { black.to_string() } else { format!("{black} {white}") }
    }

    /// A clue as `ZPMD 2 1`.
    pub fn show_clue(&self, clue: &Clue) -> String {
        format!("{} {}", self.show(&clue.guess), self.show_answer(clue.answer))
    }

    /// The answer that `guess` earns against `secret`.
    pub fn score(&self, secret: &Code, guess: &Code) -> Answer {
        self.score_pegs(secret.pegs(), guess.pegs())
    }

    pub(crate) fn score_pegs(&self, secret: &[u8], guess: &[u8]) -> Answer {
        let black = blacks(secret, guess);
        if self.black_only {
            return Answer { black, white: 0 };
        }
        Answer { black, white: shared(&histogram(secret), &histogram(guess)) - black }
    }

    /// Every answer that a guess can earn, in order, so the winning one is last.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        let (pegs, black_only) = (self.length as u8, self.black_only);
        // One peg alone cannot be misplaced.
        let most_whites =
            move |black| if black_only || black + 1 == pegs { 0 } else { pegs - black };
        (0..=pegs).flat_map(move |black| {
            (0..=most_whites(black)).map(move |white| Answer { black, white })
        })
    }

    /// Whether `answer` ends the game.
    pub fn is_win(&self, answer: Answer) -> bool {
        usize::from(answer.black) == self.length
    }

    /// A possible secret, drawn exactly uniformly.
    pub fn random_code(&self, random: &mut Random) -> Code {
        let mut codes = std::iter::repeat_with(|| self.any_random_code(random));
        codes.find(|code| self.not_first != Some(code.pegs()[0])).expect("the draws never end")
    }

    /// The same, but it may start with 0.
    fn any_random_code(&self, random: &mut Random) -> Code {
        let colours = self.colours();
        if self.repeats {
            return Code((0..self.length).map(|_| random.below(colours) as u8).collect());
        }
        let mut unused: Vec<u8> = (0..colours as u8).collect();
        Code((0..self.length).map(|_| unused.remove(random.below(unused.len()))).collect())
    }

    /// The rules in a few words.
    pub fn summary(&self) -> String {
        let (pegs, colours) = (plural(self.length, "peg"), plural(self.colours(), "colour"));
        let repeats = if self.repeats { "" } else { ", no repeats" };
        let answers = if self.black_only { ", black only" } else { "" };
        let zero = if self.not_first.is_some() { ", no leading zero" } else { "" };
        format!("{pegs}, {colours} ({}){repeats}{zero}{answers}", self.palette.symbols())
    }
}
