//! Listing the few ways that remain.

use super::table::{CodeSet, CodeTable};

/// A longer list is no help to a reader.
const MAX_LISTED: usize = 8;

/// A code, or the codes with these pegs and, in the other places, colours that no cited row has.
pub(super) type Shape = Vec<Option<u8>>;

/// The codes that the facts and perhaps one row allow, and those of them that fit further rows.
#[derive(Clone)]
pub(super) struct Ways {
    /// The row whose ways are listed. Without one, they are all that the facts allow.
    pub(super) lead: Option<usize>,
    /// The rows that each way is checked against.
    pub(super) checks: Vec<usize>,
    /// How many codes there are before the checks, and after them.
    pub(super) codes: [usize; 2],
    /// Their shapes, unless there are too many.
    pub(super) shapes: Option<[Vec<Shape>; 2]>,
}

impl Ways {
    pub(super) fn rows(&self) -> impl Iterator<Item = usize> {
        self.lead.iter().chain(&self.checks).copied()
    }

    pub(super) fn effort(&self) -> usize {
        // A reader must also see that the list of a row's ways is complete.
        let rows = 2 * self.checks.len() + if self.lead.is_some() { 4 } else { 0 };
        match &self.shapes {
            // Shapes with open places are harder to check than codes.
            Some([listed, _]) if listed.iter().flatten().any(Option::is_none) => {
                rows + listed.len() * (1 + 2 * self.checks.len())
            }
            Some([listed, _]) => rows + listed.len(),
            None => rows + MAX_LISTED + self.codes[0],
        }
    }
}

/// The `listed` codes and the `kept` ones among them, if the lists are short. Colours outside the
/// set `cited` are left open where that shortens them much.
pub(super) fn shapes(
    table: &CodeTable,
    [listed, kept]: [&CodeSet; 2],
    cited: u64,
) -> Option<[Vec<Shape>; 2]> {
    let open = shapes_with(table, listed, cited).filter(|shapes| !shapes.is_empty())?;
    let shown = if listed.len() <= MAX_LISTED.min(2 * open.len()) { u64::MAX } else { cited };
    Some([shapes_with(table, listed, shown)?, shapes_with(table, kept, shown)?])
}

fn shapes_with(table: &CodeTable, codes: &CodeSet, shown: u64) -> Option<Vec<Shape>> {
    let mut shapes: Vec<Shape> = Vec::new();
    for code in table.codes(codes) {
        let shape = code.iter().map(|&colour| (shown >> colour & 1 == 1).then_some(colour));
        if !shapes.iter().any(|known| known.iter().copied().eq(shape.clone())) {
            if shapes.len() == MAX_LISTED {
                return None;
            }
            shapes.push(shape.collect());
        }
    }
    Some(shapes)
}
