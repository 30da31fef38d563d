//! Where each piece can go on the empty board, and which pieces are interchangeable.

use crate::bits::{Cells, Set};
use crate::geometry::WAYS;
use crate::puzzle::Puzzle;

/// Interchangeable pieces: they have one shape and one range, and no rule names any of them.
#[derive(Clone)]
pub(crate) struct Kind {
    /// Their numbers in the puzzle.
    pub(crate) pieces: Vec<usize>,
    /// The cells of each place in their range, in the order of the first cells.
    pub(crate) places: Vec<Cells>,
    /// For each place, the one next to it in each of `WAYS`, or itself if there is none.
    pub(crate) next: Vec<[usize; 4]>,
}

impl Kind {
    fn of(puzzle: &Puzzle, piece: usize) -> Self {
        let mut found = vec![None; puzzle.tray.cells()];
        let mut open = vec![puzzle.pieces[piece].cells];
        while let Some(cells) = open.pop() {
            if found[cells.first()].is_none() {
                let near = WAYS.map(|way| puzzle.slide_alone(piece, cells, way).unwrap_or(cells));
                found[cells.first()] = Some((cells, near.map(Set::first)));
                open.extend(near);
            }
        }
        let (places, near): (Vec<_>, Vec<_>) = found.into_iter().flatten().unzip();
        let number = |first| places.partition_point(|place: &Cells| place.first() < first);
        let next = near.into_iter().map(|near| near.map(number)).collect();
        Self { pieces: vec![piece], places, next }
    }

    /// The number of the place with these `cells`.
    pub(crate) fn find(&self, cells: Cells) -> Option<usize> {
        self.starting_at(cells.first()).filter(|&place| self.places[place] == cells)
    }

    /// The number of the place whose first cell is `cell`.
    pub(crate) fn starting_at(&self, cell: usize) -> Option<usize> {
        self.places.binary_search_by_key(&cell, |place| place.first()).ok()
    }

    /// The cells that any of its places covers.
    pub(crate) fn range(&self) -> Cells {
        self.places.iter().fold(Cells::default(), |all, &place| all | place)
    }

    /// The bits that a state takes for one of its pieces.
    pub(crate) fn bits(&self) -> u32 {
        self.places.len().next_power_of_two().ilog2().max(1)
    }
}

pub(crate) struct Kinds {
    /// In the order of their first pieces.
    pub(crate) all: Vec<Kind>,
    /// For each place of the goal: the kinds that may take it, each with its number for the place.
    pub(crate) targets: Vec<Vec<(usize, usize)>>,
    /// For each kind, the mirror image of each place. `None` unless mirroring maps every position
    /// to one that is equally far from the goal.
    pub(crate) mirrors: Option<Vec<Vec<usize>>>,
    /// The cells that a piece can cover.
    pub(crate) cells: Cells,
}

impl Kinds {
    /// Sorts the numbers of some kinds by the size of their pieces.
    pub(crate) fn sort_largest_first(&self, numbers: &mut [usize]) {
        numbers.sort_by_key(|&kind| std::cmp::Reverse(self.all[kind].places[0].len()));
    }

    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let is_named = |piece: usize| puzzle.is_named(&puzzle.pieces[piece]);
        let mut all = Vec::<Kind>::new();
        for (number, piece) in puzzle.pieces.iter().enumerate() {
            let is_alike =
                |kind: &&mut Kind| kind.find(piece.cells).is_some() && !is_named(kind.pieces[0]);
            match all.iter_mut().find(is_alike).filter(|_| !is_named(number)) {
                Some(kind) => kind.pieces.push(number),
                None => all.push(Kind::of(puzzle, number)),
            }
        }
        let takers = |place| {
            let able = all
                .iter()
                .enumerate()
                .filter(|(_, kind)| puzzle.may_take(&puzzle.pieces[kind.pieces[0]], place));
            able.filter_map(|(number, kind)| Some((number, kind.find(place.cells)?))).collect()
        };
        let mut targets: Vec<Vec<_>> = puzzle.goal.iter().map(takers).collect();
        // With no goal, there is a place that nothing can take.
        targets.extend(targets.is_empty().then(Vec::new));
        let mirror = |kind: &Kind| {
            kind.places.iter().map(|&place| kind.find(puzzle.tray.mirror(place))).collect()
        };
        let mirrors = all.iter().map(mirror).collect::<Option<Vec<Vec<_>>>>().filter(|mirrors| {
            let image = |takers: &Vec<(usize, usize)>| {
                takers.iter().map(|&(kind, to)| (kind, mirrors[kind][to])).collect()
            };
            targets.iter().all(|takers| targets.contains(&image(takers)))
        });
        let cells = all.iter().fold(Cells::default(), |cells, kind| cells | kind.range());
        Self { all, targets, mirrors, cells }
    }

    /// The word and the shift of each piece in a state, kind by kind.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (usize, u32)> {
        let widths = self.all.iter().flat_map(|kind| kind.pieces.iter().map(|_| kind.bits()));
        widths.scan((0, 0), |(word, end), bits| {
            if *end + bits > u64::BITS {
                (*word, *end) = (*word + 1, 0);
            }
            *end += bits;
            Some((*word, *end - bits))
        })
    }

    /// The words that a state needs.
    pub(crate) fn words(&self) -> usize {
        self.fields().last().map_or(1, |(word, _)| word + 1)
    }
}
