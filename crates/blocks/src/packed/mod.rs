//! The puzzle in a form that searches fast: a state of a few machine words, and tables for its moves.

mod kinds;
mod packings;
mod space;
mod state;

pub(crate) use self::kinds::{Kind, Kinds};
pub(crate) use self::packings::{estimate_packings, goals};
pub(crate) use self::space::{PackedSpace, Shift};
pub(crate) use self::state::State;

/// Evaluates `$work` with `$space` bound to the space with the shortest sets and states that will do.
macro_rules! with_space {
    ($puzzle:expr, $metric:expr, |$space:ident| $work:expr) => {
        // The last has room for a piece of nine bits on each of 512 cells.
        with_space!($puzzle, $metric, $space, $work, (u64, 1), (u128, 2), (u128, 4), ($crate::bits::Cells, 12), ($crate::bits::Cells, 74))
    };
    ($puzzle:expr, $metric:expr, $space:ident, $work:expr, $(($set:ty, $words:expr)),*) => {{
        let (kinds, metric) = ($crate::packed::Kinds::new($puzzle), $metric);
        $(if kinds.words() <= $words && $crate::bits::Set::len(kinds.cells) <= <$set as $crate::bits::Set>::BITS {
            let $space = $crate::packed::PackedSpace::<$set, $words>::new(kinds, metric);
            $work
        } else)* {
            unreachable!("a board has 512 cells at most")
        }
    }};
}
pub(crate) use with_space;
