//! The shortest name that tells a move from the other legal ones.

use puzzle_toolkit_core::Label;

use crate::{Board, Slide};

/// With more blanks every move is written in full, so that none takes a search to write or read.
const MAX_BLANKS_SEARCHED: usize = 16;

/// The part of a move's description that is needed to tell it from the other legal moves.
enum Detail {
    Label,
    Way,
    Cell,
}

impl Board {
    /// A legal move as one word: the tile's label, `A:L` if that could mean two moves and this one
    /// goes left, and `A@r2c3:L` if two such tiles can go left and this is in row 2 and column 3.
    pub fn name(&self, slide: Slide) -> String {
        let (label, way) = (self.label(self.cells()[slide.cell()]), slide.way().letter());
        let (row, col) = self.size().locate(slide.cell());
        match self.detail(slide) {
            Detail::Label => label.to_string(),
            Detail::Way => format!("{label}:{way}"),
            Detail::Cell => format!("{label}@r{}c{}:{way}", row + 1, col + 1),
        }
    }

    /// The [`name`](Self::name) as data: a number if it is just a tile's number.
    #[inline]
    pub fn move_label(&self, slide: Slide) -> Label {
        let label = self.label(self.cells()[slide.cell()]);
        if self.is_numbered() || matches!(self.detail(slide), Detail::Label) {
            label.into_owned()
        } else {
            Label::Text(self.name(slide))
        }
    }

    /// A legal move in words, such as `7 left` or `A (row 2, column 3) left`.
    pub fn describe(&self, slide: Slide) -> String {
        let (label, way) = (self.label(self.cells()[slide.cell()]), slide.way());
        let (row, col) = self.size().locate(slide.cell());
        match self.detail(slide) {
            Detail::Label | Detail::Way => format!("{label} {way}"),
            Detail::Cell => format!("{label} (row {}, column {}) {way}", row + 1, col + 1),
        }
    }

    fn detail(&self, slide: Slide) -> Detail {
        if self.blanks().len() > MAX_BLANKS_SEARCHED {
            return Detail::Cell;
        }
        let tile = self.cells()[slide.cell()];
        let mut rivals = self.slides().filter(|&it| it != slide && self.cells()[it.cell()] == tile);
        match rivals.clone().next() {
            None => Detail::Label,
            Some(_) if rivals.all(|rival| rival.way() != slide.way()) => Detail::Way,
            Some(_) => Detail::Cell,
        }
    }
}
