//! The named patterns: what a person sees at a glance in one row, or in two.

use super::row::Row;
use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    // Contradictions.
    TooManyInPlace,
    TooFewInPlace,
    TooManyRight,
    TooFewRight,
    TooManyMisplaced,
    TooManyUnmatched,

    NothingRight,
    NothingInPlace,
    /// Just enough of the row's pegs can be right, so they are.
    OnlyTheseRight,
    /// Just enough can be in place, so they are.
    OnlyTheseInPlace,
    /// The right pegs are accounted for, so the others are wrong.
    RightAccountedFor,
    /// The pegs in place are accounted for, so the others are not in place.
    InPlaceAccountedFor,
    /// No further peg is misplaced, so one that cannot be in place is wrong.
    InPlaceOrAbsent,
    /// No further peg is misplaced, so one that is right is in place.
    RightSoInPlace,
    /// No further peg is misplaced, so the row's colours stand nowhere else.
    NowhereElse,
    /// The unmatched pegs are accounted for, so the others come from the row.
    UnmatchedAccountedFor,
    /// The unmatched pegs fill the places that can hold no colour of the row.
    UnmatchedPlaces,
    /// Too few other pegs are left to be the unmatched ones, so this colour is needed.
    UnmatchedNeeds(u8),
    /// Few pegs are unmatched, so no colour can have many more pegs than it has in the row.
    UnmatchedLimitRepeats,
    /// Not all the row's copies of this colour can be right.
    FewCopiesRight(u8),
    /// Some of them must be.
    SomeCopiesRight(u8),

    /// Two rows differ in this place only.
    DifferInOnePlace(usize),
    /// Two rows have the same pegs in any order, except that one has this colour for that.
    DifferInOnePeg(u8, u8),
    /// Two rows share no colour, and their right pegs make up the code.
    RowsCoverCode,
}

impl Pattern {
    pub(super) fn is_contradiction(self) -> bool {
        self.difficulty() == 0
    }

    /// How hard it is to see. Easier patterns are used first.
    pub(super) fn difficulty(self) -> usize {
        use Pattern::*;
        match self {
            TooManyInPlace | TooFewInPlace | TooManyRight | TooFewRight => 0,
            TooManyMisplaced | TooManyUnmatched => 0,
            NothingRight => 1,
            OnlyTheseRight | OnlyTheseInPlace | RightAccountedFor => 2,
            NothingInPlace | InPlaceAccountedFor => 3,
            InPlaceOrAbsent | RightSoInPlace | UnmatchedAccountedFor => 4,
            NowhereElse | FewCopiesRight(_) | SomeCopiesRight(_) => 5,
            UnmatchedPlaces | UnmatchedNeeds(_) => 6,
            DifferInOnePlace(_) | DifferInOnePeg(..) | RowsCoverCode => 7,
            UnmatchedLimitRepeats => 8,
        }
    }

    /// Those that may apply to `row`.
    pub(super) fn of_one(row: &Row, rules: &Rules) -> Vec<Self> {
        use Pattern::*;
        let mut patterns = vec![TooManyInPlace, TooFewInPlace, OnlyTheseInPlace];
        patterns.push(if row.in_place == 0 { NothingInPlace } else { InPlaceAccountedFor });
        let Some(right) = row.right else { return patterns };
        if right == 0 {
            return vec![TooManyRight, NothingRight];
        }
        patterns.extend([TooManyRight, TooFewRight, TooManyMisplaced, TooManyUnmatched]);
        patterns.extend([OnlyTheseRight, RightAccountedFor]);
        patterns.extend([InPlaceOrAbsent, RightSoInPlace, NowhereElse]);
        patterns.extend([UnmatchedAccountedFor, UnmatchedPlaces, UnmatchedLimitRepeats]);
        patterns.extend((0..rules.colours() as u8).map(UnmatchedNeeds));
        for &colour in row.colours.iter().filter(|&&colour| row.copies(colour) > 1) {
            patterns.extend([FewCopiesRight(colour), SomeCopiesRight(colour)]);
        }
        patterns
    }

    /// Those that apply to two rows.
    pub(super) fn of_two(first: &Row, second: &Row) -> Vec<Self> {
        let (mut patterns, length) = (Vec::new(), first.pegs.len());
        let differing: Vec<_> =
            (0..length).filter(|&it| first.pegs[it] != second.pegs[it]).collect();
        if let [place] = differing[..]
            && first.in_place.abs_diff(second.in_place) <= 1
        {
            patterns.push(Self::DifferInOnePlace(place));
        }
        let Some((first_right, second_right)) = first.right.zip(second.right) else {
            return patterns;
        };
        if let ([own], [other]) = (&first.surplus(second)[..], &second.surplus(first)[..])
            && first_right.abs_diff(second_right) == 1
        {
            patterns.push(Self::DifferInOnePeg(*own, *other));
        }
        let are_disjoint = first.colours.iter().all(|&colour| second.copies(colour) == 0);
        if are_disjoint && usize::from(first_right + second_right) == length {
            patterns.push(Self::RowsCoverCode);
        }
        patterns
    }
}
