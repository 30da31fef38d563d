//! A board in a byte per cell, with the tables that score a move without making it.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{Beam, Budget, PuzzleSpace, Scored, Stop};

use super::score::{MAX_LINES_OFF, MAX_OFFSET, Terms, phase};
use crate::Direction;
use crate::tile_map::Spot;

/// A tile is the row and the column of its home, in four bits each. No tile has the blank's, and a
/// few lines back is never taken for many lines on.
const MAX_SIDE: i32 = 16 - MAX_LINES_OFF;
const BLANK: u8 = 0xff;
/// The classes of what is on a cell: a tile's way home, the blank, or what lies beyond the edge.
const SPAN: i32 = 2 * MAX_OFFSET + 1;
const BLANK_CLASS: u8 = (SPAN * SPAN) as u8;
const OUTSIDE_CLASS: u8 = BLANK_CLASS + 1;
const CLASSES: usize = 64;
const FIXED_TABLE_BYTES: usize = 256 << 10;
/// The layers that may pass with no new lowest score, for each cell of the longer side.
const PATIENCE_PER_SIDE: usize = 8;

/// Whether a board with these sides can be searched.
pub(crate) fn fits(rows: i32, cols: i32) -> bool {
    rows.max(cols) <= MAX_SIDE
}

/// The blank's moves from a board, whose cells have these `homes`, row by row. They solve it unless
/// the search stalls.
pub(super) fn search(
    homes: &[Spot],
    cols: i32,
    blank_home: Spot,
    width: usize,
    budget: &Budget,
) -> Result<Vec<Direction>, Stop> {
    let corner = Spot::new(homes.len() as i32 / cols - 1, cols - 1);
    let beam = Beam::new(width, PATIENCE_PER_SIDE * (corner.row.max(corner.col) + 1) as usize);
    let (terms, bytes) = (Terms { corner, blank_home, phase: 0 }, homes.len() + SPARE_BYTES);
    // A new phase makes its tables while the old ones are held.
    let _memory = budget
        .reserve(2 * (bytes.next_power_of_two().max(64) * size_of::<Cell>() + FIXED_TABLE_BYTES))?;
    match bytes {
        ..=64 => Space::<64>::search(terms, homes, beam, budget),
        65..=128 => Space::<128>::search(terms, homes, beam, budget),
        _ => Space::<256>::search(terms, homes, beam, budget),
    }
}

/// After its cells, a position has one that stands for the outside, the blank's cell, and the
/// move that would turn back.
const SPARE_BYTES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
struct Position<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> Position<BYTES> {
    const OUTSIDE: u8 = (BYTES - 3) as u8;

    #[inline(always)]
    fn at(&self, cell: u8) -> u8 {
        self.0[usize::from(cell) % BYTES]
    }

    #[inline(always)]
    fn blank(&self) -> u8 {
        self.0[BYTES - 2]
    }

    #[inline(always)]
    fn cells(&self) -> &[u8] {
        &self.0[..BYTES - SPARE_BYTES]
    }
}

/// How it was reached makes no difference.
impl<const BYTES: usize> Hash for Position<BYTES> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.cells());
    }
}

/// A row or a column, as one of its cells sees it.
#[derive(Clone, Copy, Default)]
struct Line {
    number: u8,
    is_edge: bool,
    /// The other cells, each with 256 added if it comes after this one.
    others: [u16; MAX_SIDE as usize],
}

/// For a tile and its line: its conflict with each other tile before it, and then with each after it.
/// The padding spreads the few entries that are used over all the sets of the cache.
type Conflicts = [i16; 512 + 32];

#[derive(Clone)]
struct Cell {
    /// Its row and its column.
    lines: [Line; 2],
    /// In each direction.
    neighbours: [u8; 4],
    /// By the tile on it.
    classes: [u8; 256],
    scores: [i32; 256],
}

struct Space<const BYTES: usize> {
    terms: Terms,
    goal: Position<BYTES>,
    cells: Box<[Cell; BYTES]>,
    /// By the direction from a tile to a neighbour, and their classes.
    pairs: Box<[[[i16; CLASSES]; CLASSES]; 4]>,
    /// The same, less what the blank would score in the place of that tile.
    arrivals: Box<[[[i16; CLASSES]; CLASSES]; 4]>,
    /// By whether the line is an edge, and by the tile. Tiles are seen from the line: how many lines off
    /// they belong, and then where along it.
    conflicts: [Box<[Conflicts; FAR_TILE as usize + 1]>; 2],
}

/// An array that is never on the stack.
fn boxed<T, const LENGTH: usize>(items: Vec<T>) -> Box<[T; LENGTH]> {
    items.into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!("it has that length"))
}

fn tile(home: Spot) -> u8 {
    (home.row << 4 | home.col) as u8
}

fn home(tile: u8) -> Spot {
    Spot::new((tile >> 4).into(), (tile & 15).into())
}

/// The first tile that is too many lines off to be in a conflict, as a line sees it.
const FAR_TILE: u8 = (2 * MAX_LINES_OFF as u8 + 1) << 4;

fn conflicts(terms: Terms, is_edge: bool, tile: u8) -> Conflicts {
    let (mut conflicts, first) = ([0; _], home(tile));
    for other in (0..FAR_TILE).filter(|other| i32::from(other & 15) < MAX_SIDE) {
        let second = home(other);
        let score =
            terms.conflict(is_edge, [first.row - MAX_LINES_OFF, second.row - MAX_LINES_OFF]);
        let side = if second.col > first.col { 0 } else { 256 };
        conflicts[side + usize::from(other)] =
            if second.col == first.col { 0 } else { score as i16 };
    }
    conflicts
}

impl<const BYTES: usize> Space<BYTES> {
    fn search(
        terms: Terms,
        homes: &[Spot],
        beam: Beam,
        budget: &Budget,
    ) -> Result<Vec<Direction>, Stop> {
        let (mut space, start) = (Self::new(terms), Self::position(terms, homes.iter().copied()));
        beam.search_copies(&mut space, start, budget)
    }

    fn spots(Terms { corner, .. }: Terms) -> impl Iterator<Item = Spot> + Clone {
        (0..=corner.row).flat_map(move |row| (0..=corner.col).map(move |col| Spot::new(row, col)))
    }

    fn position(terms: Terms, homes: impl Iterator<Item = Spot>) -> Position<BYTES> {
        let mut bytes = [BLANK; BYTES];
        for (cell, home) in homes.enumerate() {
            match home == terms.blank_home {
                true => bytes[BYTES - 2] = cell as u8,
                false => bytes[cell] = tile(home),
            }
        }
        Position(bytes)
    }

    fn new(terms: Terms) -> Self {
        let (Terms { corner, .. }, outside) = (terms, Position::<BYTES>::OUTSIDE);
        let empty = Cell {
            lines: Default::default(),
            neighbours: [outside; 4],
            classes: [OUTSIDE_CLASS; 256],
            scores: [0; 256],
        };
        let mut cells = vec![empty; BYTES];
        for (cell, at) in cells.iter_mut().zip(Self::spots(terms)) {
            let number = |Spot { row, col }| {
                let is_inside = (0..=corner.row).contains(&row) && (0..=corner.col).contains(&col);
                if is_inside { (row * (corner.col + 1) + col) as u8 } else { outside }
            };
            let line = |line: i32, last: i32, place: i32, spot: &dyn Fn(i32) -> Spot| {
                let other = |nth: i32| {
                    u16::from(number(spot(nth + i32::from(nth >= place))))
                        + 256 * u16::from(nth >= place)
                };
                Line {
                    number: line as u8,
                    is_edge: line == 0 || line == last,
                    others: std::array::from_fn(|nth| other(nth as i32)),
                }
            };
            cell.lines = [
                line(at.row, corner.row, at.col, &|col| Spot { col, ..at }),
                line(at.col, corner.col, at.row, &|row| Spot { row, ..at }),
            ];
            cell.neighbours = Direction::ALL.map(|way| number(at.step(way)));
            for home in Self::spots(terms) {
                let [row, col] = [home.row - at.row, home.col - at.col]
                    .map(|it| it.clamp(-MAX_OFFSET, MAX_OFFSET) + MAX_OFFSET);
                cell.classes[usize::from(tile(home))] = (row * SPAN + col) as u8;
                cell.scores[usize::from(tile(home))] = terms.tile(at, home);
            }
            (cell.classes[usize::from(BLANK)], cell.scores[usize::from(BLANK)]) =
                (BLANK_CLASS, terms.blank(at));
        }
        let (mut pairs, mut arrivals) =
            (Box::new([[[0; CLASSES]; CLASSES]; 4]), Box::new([[[0; CLASSES]; CLASSES]; 4]));
        let way_home = |class: usize| {
            let [row, col] = [class as i32 / SPAN, class as i32 % SPAN].map(|it| it - MAX_OFFSET);
            (class != usize::from(BLANK_CLASS)).then_some(Spot::new(row, col))
        };
        for (way, towards) in
            Direction::ALL.map(|way| Spot::default().step(way)).into_iter().enumerate()
        {
            for (a, b) in
                (0..=BLANK_CLASS.into()).flat_map(|a| (0..=BLANK_CLASS.into()).map(move |b| (a, b)))
            {
                pairs[way][a][b] = terms.neighbours(way_home(a), way_home(b), towards) as i16;
                arrivals[way][a][b] =
                    pairs[way][a][b] - terms.neighbours(None, way_home(b), towards) as i16;
            }
        }
        let conflicts = [false, true].map(|is_edge| {
            boxed((0..=FAR_TILE).map(|tile| conflicts(terms, is_edge, tile)).collect())
        });
        Self {
            terms,
            goal: Self::position(terms, Self::spots(terms)),
            cells: boxed(cells),
            pairs,
            arrivals,
            conflicts,
        }
    }

    #[inline(always)]
    fn cell(&self, cell: u8) -> &Cell {
        &self.cells[usize::from(cell) % BYTES]
    }

    #[inline(always)]
    fn class(&self, cell: u8, tile: u8) -> usize {
        usize::from(self.cell(cell).classes[usize::from(tile)]) % CLASSES
    }

    /// The conflicts that `tile` would have on `cell` with the others of its row, or for `AXIS` 1 of its column.
    #[inline(always)]
    fn conflicts<const AXIS: usize>(&self, at: &Position<BYTES>, cell: u8, tile: u8) -> i32 {
        let Line { number, is_edge, others } = &self.cell(cell).lines[AXIS];
        let start = number.wrapping_sub(MAX_LINES_OFF as u8) << 4;
        let seen = |tile: u8| tile.rotate_left(4 * AXIS as u32).wrapping_sub(start);
        let scores = &self.conflicts[usize::from(*is_edge)][usize::from(seen(tile).min(FAR_TILE))];
        let count = if AXIS == 0 { self.terms.corner.col } else { self.terms.corner.row };
        let score =
            |&other: &u16| scores[usize::from(other & 256 | u16::from(seen(at.at(other as u8))))];
        others.iter().take(count as usize).map(score).map(i32::from).sum()
    }

    /// What `tile` scores on `cell`, beside the blank that is one step the `WAY` with that number.
    /// It leaves out what the blank would score there, and what is the same on both cells.
    #[inline(always)]
    fn beside_blank<const WAY: usize>(&self, at: &Position<BYTES>, cell: u8, tile: u8) -> i32 {
        let (class, Cell { neighbours, scores, .. }) = (self.class(cell, tile), self.cell(cell));
        let mut sum = scores[usize::from(tile)] - scores[usize::from(BLANK)];
        for (way, &other) in neighbours.iter().enumerate() {
            sum += i32::from(match way == WAY {
                true => self.pairs[way][class][usize::from(BLANK_CLASS)],
                false => self.arrivals[way][class][self.class(other, at.at(other))],
            });
        }
        let is_vertical = WAY == Direction::Up as usize || WAY == Direction::Down as usize;
        sum + if is_vertical {
            self.conflicts::<0>(at, cell, tile)
        } else {
            self.conflicts::<1>(at, cell, tile)
        }
    }

    fn tiles<'a>(
        &self,
        at: &'a Position<BYTES>,
    ) -> impl Iterator<Item = (u8, u8)> + use<'a, BYTES> {
        let Spot { row, col } = self.terms.corner;
        (0..((row + 1) * (col + 1)) as u8).map(|cell| (cell, at.at(cell)))
    }
}

impl<const BYTES: usize> PuzzleSpace for Space<BYTES> {
    type State = Position<BYTES>;
    type Move = Direction;

    fn moves<'a>(
        &'a self,
        at: &Position<BYTES>,
    ) -> impl Iterator<Item = Direction> + use<'a, BYTES> {
        let neighbours = self.cell(at.blank()).neighbours;
        Direction::ALL
            .into_iter()
            .filter(move |&way| neighbours[way as usize] != Position::<BYTES>::OUTSIDE)
    }

    #[inline(always)]
    fn apply(&self, at: &Position<BYTES>, way: Direction) -> Position<BYTES> {
        let (mut after, from) = (*at, self.cell(at.blank()).neighbours[way as usize]);
        after.0[usize::from(at.blank()) % BYTES] = at.at(from);
        after.0[usize::from(from) % BYTES] = BLANK;
        (after.0[BYTES - 2], after.0[BYTES - 1]) = (from, way.opposite() as u8);
        after
    }

    #[inline(always)]
    fn is_goal(&self, at: &Position<BYTES>) -> bool {
        at.blank() == self.goal.blank() && at.cells() == self.goal.cells()
    }
}

impl<const BYTES: usize> Scored for Space<BYTES> {
    fn score(&self, at: &Position<BYTES>) -> i32 {
        let twice = self.tiles(at).map(|(cell, tile)| {
            let pair = |(way, other): (usize, u8)| {
                i32::from(self.pairs[way][self.class(cell, tile)][self.class(other, at.at(other))])
            };
            let conflicts =
                || self.conflicts::<0>(at, cell, tile) + self.conflicts::<1>(at, cell, tile);
            2 * self.cell(cell).scores[usize::from(tile)]
                + self.cell(cell).neighbours.into_iter().enumerate().map(pair).sum::<i32>()
                + if tile == BLANK { 0 } else { conflicts() }
        });
        twice.sum::<i32>() / 2
    }

    #[inline(always)]
    fn for_each_change(&self, at: &Position<BYTES>, mut visit: impl FnMut(Direction, i32)) {
        let (to, back) = (at.blank(), at.0[BYTES - 1]);
        let neighbours = self.cell(to).neighbours;
        // With the direction as a constant, each of the four has its loops laid out.
        macro_rules! each_way {
            ($($way:literal)*) => {$(
                let (from, tile) = (neighbours[$way], at.at(neighbours[$way]));
                if from != Position::<BYTES>::OUTSIDE && back != $way {
                    let before = self.beside_blank::<{ 3 - $way }>(at, from, tile);
                    visit(Direction::ALL[$way], self.beside_blank::<$way>(at, to, tile) - before);
                }
            )*};
        }
        each_way!(0 1 2 3);
    }

    fn adapt(&mut self, best: &Position<BYTES>) -> bool {
        let tiles = self.tiles(best).zip(Self::spots(self.terms)).filter(|it| it.0.1 != BLANK);
        let distance = tiles.map(|((_, tile), at)| at.distance(home(tile))).sum();
        let phase = phase(distance, self.tiles(best).count());
        let is_later = phase > self.terms.phase;
        if is_later {
            *self = Self::new(Terms { phase, ..self.terms });
        }
        is_later
    }
}

#[cfg(test)]
mod tests {
    use puzzle_toolkit_core::Random;

    use super::*;

    #[test]
    fn the_change_of_a_move_is_the_difference_of_the_whole_scores() {
        let mut random = Random::new(1);
        for _ in 0..60 {
            let corner = Spot::new(1 + random.below(13) as i32, 1 + random.below(13) as i32);
            let mut homes: Vec<_> =
                Space::<256>::spots(Terms { corner, blank_home: corner, phase: 0 }).collect();
            random.shuffle(&mut homes);
            let terms = Terms {
                corner,
                blank_home: homes[random.below(homes.len())],
                phase: random.below(5) as i32,
            };
            let (space, mut at) =
                (Space::<256>::new(terms), Space::<256>::position(terms, homes.into_iter()));
            for _ in 0..100 {
                let mut children = Vec::new();
                space.for_each_change(&at, |way, change| {
                    children.push((space.apply(&at, way), change))
                });
                assert!(children.len() + 1 >= space.moves(&at).count());
                assert!(
                    children
                        .iter()
                        .all(|(after, change)| space.score(&at) + change == space.score(after))
                );
                at = children[random.below(children.len())].0;
            }
        }
    }
}
