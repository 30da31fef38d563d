//! A new puzzle on core's public API alone: the Towers of Hanoi, with four pegs.

use puzzle_toolkit_core::{self as core, Budget, Graph, PuzzleSpace, Random};

const PEGS: u8 = 4;
const DISCS: usize = 6;

struct Hanoi;

/// The peg of each disc, the smallest disc first. The order on a peg follows from that.
type Discs = [u8; DISCS];

impl PuzzleSpace for Hanoi {
    type State = Discs;
    /// A disc, and the peg that it goes to.
    type Move = (usize, u8);

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, &discs: &Discs) -> impl Iterator<Item = (usize, u8)> + use<'a> {
        let all = (0..DISCS).flat_map(|disc| (0..PEGS).map(move |to| (disc, to)));
        all.filter(move |&(disc, to)| {
            let (from, smaller) = (discs[disc], &discs[..disc]);
            from != to && !smaller.contains(&from) && !smaller.contains(&to)
        })
    }

    fn apply(&self, &(mut discs): &Discs, (disc, to): (usize, u8)) -> Discs {
        discs[disc] = to;
        discs
    }

    fn is_goal(&self, discs: &Discs) -> bool {
        *discs == [PEGS - 1; DISCS]
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (start, goal, budget) = ([0; DISCS], [PEGS - 1; DISCS], Budget::unlimited());
    println!("solvable: {}", core::is_solvable(&Hanoi, &start, &budget)?);

    let path = core::shortest_path(&Hanoi, start, &budget)?.ok_or("no solution")?;
    println!("a shortest solution: {path:?}");

    let shortest = core::count_shortest(&Hanoi, start, &budget)?.ok_or("no solution")?;
    println!("{} solutions have {} moves", shortest.count, shortest.length);

    let census = core::census(&Hanoi, start, &budget)?;
    println!("{} positions, by distance: {:?}", census.reachable(), census.depths);

    let instance = core::random_instance(&Hanoi, &[goal], 15, &mut Random::new(1), &budget)?;
    println!("15 moves or more from the goal: {:?}", instance.ok_or("none is so far")?);
    Ok(())
}

#[test]
fn hanoi_keeps_the_laws_and_needs_the_frame_stewart_number_of_moves() {
    assert_eq!(core::check_laws(&Hanoi, [0; DISCS], 10_000), Ok(4096));
    let path = core::shortest_path(&Hanoi, [0; DISCS], &Budget::unlimited());
    assert_eq!(path.unwrap().unwrap().len(), 17);
    main().unwrap();
}
