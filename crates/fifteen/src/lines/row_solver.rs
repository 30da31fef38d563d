//! The row solver: placing tiles one at a time, as a person would. It never fails on a solvable board.

use super::region::{Line, Region};
use crate::Direction;
use crate::tile_map::{Spot, TileMap, Ways};

const NOWHERE: Spot = Spot::new(-9, -9);

/// A board that is being solved, and the moves made on it since they were last taken.
#[derive(Debug)]
pub(crate) struct RowSolver {
    pub(crate) map: TileMap,
    pub(crate) region: Region,
    pub(crate) moves: Vec<Direction>,
}

/// The cells that the blank may enter.
#[derive(Clone, Copy)]
pub(crate) struct OpenCells {
    region: Region,
    /// The first tiles of a line, which are home.
    placed: Option<(Line, i32)>,
    /// Tiles that must stay where they are.
    held: [Spot; 2],
}

impl OpenCells {
    pub(crate) fn new(region: Region, placed: Option<(Line, i32)>) -> Self {
        Self { region, placed, held: [NOWHERE; 2] }
    }

    fn holding(self, tile: Spot) -> Self {
        Self { held: [tile, self.held[0]], ..self }
    }

    #[inline]
    pub(crate) fn admits(&self, spot: Spot) -> bool {
        let is_placed =
            |(line, count): (Line, i32)| line.place_of(spot).is_some_and(|place| place < count);
        self.region.contains(spot)
            && !self.placed.is_some_and(is_placed)
            && !self.held.contains(&spot)
    }
}

impl RowSolver {
    pub(crate) fn new(map: TileMap) -> Self {
        Self { region: Region::whole(&map), map, moves: Vec::new() }
    }

    pub(crate) fn slide(&mut self, way: Direction) {
        self.map.slide(way);
        self.record(way);
    }

    /// Notes a move that has been made. One that undoes the last cancels it.
    pub(crate) fn record(&mut self, way: Direction) {
        if self.moves.pop_if(|last| *last == way.opposite()).is_none() {
            self.moves.push(way);
        }
    }

    /// Given that the first `placed` tiles of `line` are home, brings the next one home, or the last
    /// two together. Returns how many are then placed for good.
    pub(crate) fn place_next(&mut self, line: Line, placed: i32) -> i32 {
        let placed = placed.min(line.length - 2);
        let (open, next) = (OpenCells::new(self.region, Some((line, placed))), line.at(placed));
        if placed < line.length - 2 {
            self.carry(next, next, open, |at| at == next);
            return placed + 1;
        }
        // Neither of the last two tiles can be placed without moving the other. So both are brought
        // into the 3x2 area at the end of the line, where a small search places them.
        let last = line.at(placed + 1);
        let doors = [next, last].map(|home| home + line.inward * 2);
        let is_near =
            |at: Spot| (0..3).any(|depth| [next, last].contains(&(at - line.inward * depth)));
        if ![next, last].iter().all(|&home| is_near(self.map.place_of(home))) {
            self.carry(next, last, open, |at| at == last);
            self.carry(last, doors[0], open.holding(last), is_near);
        }
        let held = [next, last].map(|home| self.map.place_of(home));
        let open = open.holding(held[0]).holding(held[1]);
        if !is_near(self.map.blank) {
            self.approach(doors[0], open, 3);
            // The two tiles can block the blank's way in. It may then move one of them, but only
            // within the area.
            let wide = |at: Spot| open.region.contains(at) && at.distance(doors[0]) <= 4;
            let unheld = OpenCells { held: [NOWHERE; 2], ..open };
            self.rearrange(
                &[next, last],
                |at| wide(at) && unheld.admits(at),
                |blank, tiles| is_near(blank) && tiles.iter().all(|&tile| is_near(tile)),
            );
        }
        self.rearrange(&[next, last], is_near, |_, tiles| tiles == [next, last]);
        line.length
    }

    /// Rotates the last 2x2 square until it is solved.
    pub(crate) fn turn_last_square(&mut self) {
        let (region, blank_home) = (self.region, self.map.blank_home);
        let homes: Vec<_> = region.spots().filter(|&spot| spot != blank_home).collect();
        self.rearrange(&homes, |at| region.contains(at), |_, tiles| tiles == homes);
    }

    /// Takes the blank to within `range` of `target`.
    pub(crate) fn approach(&mut self, target: Spot, open: OpenCells, range: u32) {
        while self.map.blank.distance(target) > range {
            let blank = self.map.blank;
            let is_nearer = |at: Spot| at.distance(target) < blank.distance(target);
            match Ways::such_that(|way| is_nearer(blank.step(way)) && open.admits(blank.step(way)))
                .next()
            {
                Some(way) => self.slide(way),
                None => self.rearrange(&[], |at| open.admits(at), |at, _| is_nearer(at)),
            }
        }
    }

    /// Takes the tile of `home` towards `target` until it has `arrived`.
    fn carry(&mut self, home: Spot, target: Spot, open: OpenCells, arrived: impl Fn(Spot) -> bool) {
        while !arrived(self.map.place_of(home)) {
            let (at, blank) = (self.map.place_of(home), self.map.blank);
            let helps = |way| {
                at.step(way).distance(target) < at.distance(target) && open.admits(at.step(way))
            };
            // Choosing the direction nearer the blank alternates the axes, which takes three moves
            // per step instead of five.
            let cost = |&way: &Direction| {
                blank.distance(at.step(way)) + 2 * u32::from(blank.step(way) == at)
            };
            let way = Ways::such_that(helps)
                .min_by_key(cost)
                .expect("the placed tiles are never in the way");
            self.approach(at.step(way), open.holding(at), 0);
            self.slide(way.opposite());
        }
    }

    /// Makes the fewest moves within the `admitted` cells after which the blank and the tiles of
    /// `homes` are `done`. The searches here see a few dozen states, so a list serves as the set of those seen.
    fn rearrange(
        &mut self,
        homes: &[Spot],
        admitted: impl Fn(Spot) -> bool,
        done: impl Fn(Spot, &[Spot]) -> bool,
    ) {
        let mut tiles = [NOWHERE; 3];
        tiles.iter_mut().zip(homes).for_each(|(tile, &home)| *tile = self.map.place_of(home));
        let mut states = Vec::with_capacity(16);
        states.push((self.map.blank, tiles, 0, Direction::Up));
        let mut at = 0;
        loop {
            let &(blank, tiles, ..) = states.get(at).expect("a solvable board leaves a way");
            if done(blank, &tiles[..homes.len()]) {
                break;
            }
            for way in Ways::such_that(|way| admitted(blank.step(way))) {
                let after = (
                    blank.step(way),
                    tiles.map(|tile| if tile == blank.step(way) { blank } else { tile }),
                );
                if !states.iter().any(|state| (state.0, state.1) == after) {
                    states.push((after.0, after.1, at, way));
                }
            }
            at += 1;
        }
        let back =
            std::iter::successors(Some(at), |&at| Some(states[at].2)).take_while(|&at| at > 0);
        let path: Vec<_> = back.map(|at| states[at].3).collect();
        path.into_iter().rev().for_each(|way| self.slide(way));
    }
}
