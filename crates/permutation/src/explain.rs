//! Why a board is solvable or not, in words that can be checked by hand where there are any.

use puzzle_toolkit_core::group::{cycles, orbits, parity_on};
use puzzle_toolkit_core::permutation::Parity;
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, Count, Stop};

use crate::board::Board;
use crate::puzzle::Puzzle;
use crate::walks::site;

/// Numbers up to this long are written out.
const MAX_DIGITS: usize = 30;

/// Cells that pieces go between, and never leave.
type Region = Vec<u8>;

fn cells(region: &[u8]) -> String {
    let numbers: Vec<_> = region.iter().map(|&cell| (usize::from(cell) + 1).to_string()).collect();
    format!("cell{} {}", if region.len() == 1 { "" } else { "s" }, numbers.join(", "))
}

fn on(region: &[u8], board: &[u8]) -> Vec<u8> {
    region.iter().map(|&cell| board[usize::from(cell)]).collect()
}

fn spelled(count: &Count) -> String {
    match count.to_string() {
        digits if digits.len() <= MAX_DIGITS => digits,
        digits => format!("about {}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1),
    }
}

impl Puzzle {
    /// The argument for whether `board` is solvable, and two labels whose exchange would make it so.
    pub fn explain(
        &self,
        board: &Board,
        budget: &Budget,
    ) -> Result<(String, Option<[u8; 2]>), Stop> {
        if self.is_solvable(board, budget)? {
            return Ok((self.share("this is one of them"), None));
        }
        let [blank, home] =
            [board, self.rules.goal()].map(|it| cells(&[site(&self.rules, it) as u8]));
        let Some(at_home) = self.at_home(board) else {
            return Ok((
                format!(
                    "The blank is on {blank}, and no links lead from there to {home}, where the goal has it."
                ),
                None,
            ));
        };
        let orbit_of = orbits(board.len(), &self.generators);
        let region = |orbit| {
            (0..=u8::MAX).zip(&orbit_of).filter(|it| *it.1 == orbit).map(|it| it.0).collect()
        };
        let regions: Vec<Region> =
            (0..=u8::MAX).map(region).filter(|it: &Region| !it.is_empty()).collect();
        let reason = self.stranded(&at_home, &regions);
        let reason =
            reason.or_else(|| regions.iter().find_map(|it| self.out_of_order(&at_home, it)));
        let (reason, swapped) = match reason {
            Some(reason) => (reason, None),
            None => match self.odd(&at_home, &regions) {
                Some((reason, labels)) => (reason, Some(labels)),
                None => return Ok((self.share("this is not one of them"), None)),
            },
        };
        let mut lines = Vec::new();
        if *at_home != **board {
            let labels = self.rules.listed(&at_home);
            lines.push(format!(
                "Slide the blank to {home}, where the goal has it. The cells then hold {labels}."
            ));
        }
        lines.push(reason);
        let mut mended = board.clone();
        for label in &mut mended[..] {
            *label = swapped.map_or(*label, |[a, b]| {
                if *label == a {
                    b
                } else if *label == b {
                    a
                } else {
                    *label
                }
            });
        }
        let is_mended = self.rules.are_labels_distinct() && self.is_solvable(&mended, budget)?;
        Ok((lines.join("\n"), swapped.filter(|_| is_mended)))
    }

    /// What keeps an invariant, as the subject of a sentence.
    fn mover(&self) -> &str {
        if self.rules.has_blank() { "round trip of the blank" } else { "move" }
    }

    fn share(&self, verdict: &str) -> String {
        let (reachable, all) = (self.reachable(), self.arrangements());
        if reachable == all {
            return format!(
                "All {} arrangements of these pieces can reach the goal.",
                spelled(&all)
            );
        }
        let (times, is_exact) = (&all / &reachable, &all % &reachable == Count::ZERO);
        let ratio = Some(format!(", or 1 in {}", spelled(&times))).filter(|_| is_exact);
        format!(
            "Of the {} arrangements of these pieces, {} can reach the goal{}. The group of the moves shows that {verdict}.",
            spelled(&all),
            spelled(&reachable),
            ratio.unwrap_or_default()
        )
    }

    /// A region that has the wrong pieces. The smallest is the easiest to check.
    fn stranded(&self, board: &[u8], regions: &[Region]) -> Option<String> {
        let surplus = |region: &Region| {
            let [has, wants] = [board, self.rules.goal()].map(|it| on(region, it));
            let count = |labels: &[u8], label| labels.iter().filter(|&&it| it == label).count();
            let counts = has.iter().map(|&label| (label, count(&has, label), count(&wants, label)));
            counts.clone().find(|(_, has, wants)| has > wants)
        };
        let faults = regions.iter().filter_map(|region| Some((region, surplus(region)?)));
        let (region, (label, has, wants)) = faults.min_by_key(|it| it.0.len())?;
        let (label, place, mover) = (self.rules.label(label), cells(region), self.mover());
        Some(match (region.len(), wants) {
            (1, _) => format!(
                "No {mover} changes {place}. It holds {label}, but the goal has {} there.",
                self.rules.listed(&on(region, self.rules.goal()))
            ),
            (_, 0) => format!(
                "No {mover} takes a piece out of {place}. {label} is on one of those, so it can never get to its place in the goal."
            ),
            _ => format!(
                "No {mover} takes a piece out of {place}. They hold {has} of {label}, but in the goal they hold {wants}."
            ),
        })
    }

    /// A region that only turns as a ring, or turns over, and has its pieces in the wrong order.
    fn out_of_order(&self, board: &[u8], region: &Region) -> Option<String> {
        let mut rings = self.generators.iter().flat_map(|it| cycles(it));
        let ring = rings.find(|ring| ring.len() == region.len() && ring[0] == region[0])?;
        let is_turn = |a: &[u8], b: &[u8]| [a, a].concat().windows(b.len()).any(|it| it == b);
        let reversed = |items: &[u8]| items.iter().rev().copied().collect::<Vec<_>>();
        let keeps = |order: &[u8]| {
            self.generators.iter().filter(|it| is_turn(order, &on(&ring, it))).count()
        };
        let (kept, flipped) = (keeps(&ring), keeps(&reversed(&ring)));
        let [has, wants] = [board, self.rules.goal()].map(|it| on(&ring, it));
        let is_wrong =
            !is_turn(&has, &wants) && (flipped == 0 || !is_turn(&reversed(&has), &wants));
        (ring.len() > 2 && kept + flipped == self.generators.len() && is_wrong).then(|| {
            format!(
                "Read {} as a ring. Every {} keeps the order of the pieces round it{}.\nHere that order is {}, but in the goal it is {}.",
                cells(&ring),
                self.mover(),
                if flipped == 0 { "" } else { ", or reverses it" },
                self.rules.listed(&has),
                self.rules.listed(&wants)
            )
        })
    }

    /// One region, two, or all, on which every move is even and the board is odd; and two of their labels.
    fn odd(&self, board: &[u8], regions: &[Region]) -> Option<(String, [u8; 2])> {
        let goal = self.rules.goal();
        // Swapping equal pieces changes nothing, so a region with those has no parity.
        let swaps = |region: &Region| {
            let (has, wants) = (on(region, board), on(region, goal));
            let homes =
                has.iter().map(|label| wants.iter().position(|it| it == label).unwrap_or(0) as u8);
            let is_distinct = (0..wants.len()).all(|nth| !wants[..nth].contains(&wants[nth]));
            is_distinct
                .then(|| cycles(&homes.collect::<Vec<_>>()).iter().map(|it| it.len() - 1).sum())
        };
        let is_odd = |region: &Region| {
            let each =
                self.generators.iter().map(|it| parity_on(it, |cell| region.contains(&cell)));
            each.map(|parity| parity == Parity::Odd).collect::<Vec<_>>()
        };
        let moving = regions.iter().filter(|region| region.len() > 1);
        let known: Vec<(_, usize, _)> =
            moving.clone().filter_map(|it| Some((it, swaps(it)?, is_odd(it)))).collect();
        let pairs = (0..known.len()).flat_map(|b| (0..b).map(move |a| vec![a, b]));
        let mut sets =
            (0..known.len()).map(|it| vec![it]).chain(pairs).chain([(0..known.len()).collect()]);
        let total = |set: &[usize]| set.iter().map(|&it| known[it].1).sum::<usize>();
        let is_kept =
            |set: &[usize], nth: usize| set.iter().filter(|&&it| known[it].2[nth]).count() % 2 == 0;
        let set = sets.find(|set| {
            total(set) % 2 == 1 && (0..self.generators.len()).all(|it| is_kept(set, it))
        })?;
        let mut chosen: Vec<_> = set.iter().flat_map(|&it| known[it].0).copied().collect();
        let labels = [chosen[0], chosen[1]].map(|cell| board[usize::from(cell)]);
        chosen.sort_unstable();
        let is_all = set.len() == moving.count() && self.rules.are_labels_distinct();
        let place = if is_all { String::new() } else { format!(" on {}", cells(&chosen)) };
        let apart = if is_all { "" } else { " No piece ever enters or leaves those." };
        let rule = match self.rules.has_blank() && is_all {
            true => "Each slide swaps the blank with a tile, and every round trip of the blank has an even number of slides.".to_owned(),
            false => format!("Every {} does what an even number of swaps would do{place}.{apart}", self.mover()),
        };
        let swaps = plural(total(&set), "swap");
        Some((
            format!(
                "{rule}\nIt takes {swaps} to put the pieces{place} where the goal has them, and that is odd."
            ),
            labels,
        ))
    }
}
