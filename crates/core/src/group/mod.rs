//! Permutation groups: the general case of [parity](crate::permutation).
//!
//! A permutation is a list of up to 256 points, and so is a colouring. Both are moved by [`compose`].
//!
//! | type | answers |
//! | --- | --- |
//! | [`Group`] | how many permutations the generators make, and which |
//! | [`Orbit`] | which colourings those take to a goal |
//! | [`Ranking`] | the number of an element, for a table |
//! | [`Factoriser`] | a short product of the generators that reaches the goal |

mod chain;
mod conjugates;
mod factoriser;
mod orbit;
mod perm;
mod ranking;
mod seeds;
mod sieve;
#[cfg(test)]
mod tests;
mod word;

pub use self::chain::Group;
pub use self::factoriser::Factoriser;
pub use self::orbit::Orbit;
pub use self::perm::{Perm, compose, cycles, identity, inverse, orbits, parity_on};
pub use self::ranking::{Ranked, Ranking};
pub use self::word::{Alphabet, Syllable};
