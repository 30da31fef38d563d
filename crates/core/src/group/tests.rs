//! Each answer beside a list of the whole group.

use std::collections::BTreeSet;

use super::*;
use crate::permutation::arrangements;
use crate::{Budget, Count, Random};

/// A few cycles on a few of the points, so that most groups are neither symmetric nor transitive.
fn generators(degree: usize, random: &mut Random) -> Vec<Perm> {
    let generator = |random: &mut Random| {
        let (mut points, mut perm) = (identity(degree), identity(degree));
        random.shuffle(&mut points);
        for cycle in points[random.below(degree)..].chunks(2 + random.below(3)) {
            for (nth, &point) in cycle.iter().enumerate() {
                perm[usize::from(point)] = cycle[(nth + 1) % cycle.len()];
            }
        }
        perm
    };
    (0..random.below(4)).map(|_| generator(random)).collect()
}

fn closure(start: Perm, generators: &[Perm]) -> BTreeSet<Perm> {
    let (mut all, mut open) = (BTreeSet::from([start.clone()]), vec![start]);
    while let Some(known) = open.pop() {
        open.extend(
            generators.iter().map(|it| compose(&known, it)).filter(|it| all.insert(it.clone())),
        );
    }
    all
}

fn group(degree: usize, generators: &[Perm]) -> Group {
    Group::new(degree, generators, &[], &Budget::unlimited()).unwrap()
}

#[test]
fn a_chain_holds_what_the_generators_make() {
    let (random, budget) = (&mut Random::new(1), &Budget::unlimited());
    for _ in 0..1500 {
        let degree = 1 + random.below(8);
        let generators = generators(degree, random);
        let (group, all) = (group(degree, &generators), closure(identity(degree), &generators));
        assert_eq!(group.order(), all.len().into(), "{generators:?}");
        let mut perm = identity(degree);
        for _ in 0..10 {
            random.shuffle(&mut perm);
            assert_eq!(group.contains(&perm), all.contains(&perm));
            assert!(all.contains(&group.random_element(random)));
        }
        let goal: Perm = (0..degree).map(|_| random.below(1 + degree / 2) as u8).collect();
        let (orbit, boards) =
            (Orbit::new(group, &goal, budget).unwrap(), closure(goal.clone(), &generators));
        assert_eq!(
            (orbit.size(), orbit.is_regular()),
            (boards.len().into(), boards.len() == all.len())
        );
        let mut board = goal.clone();
        for _ in 0..10 {
            random.shuffle(&mut board);
            let found = orbit.transporter(&board, budget).unwrap();
            assert_eq!(
                found.is_some(),
                boards.contains(&board),
                "{generators:?} {goal:?} {board:?}"
            );
            assert!(found.is_none_or(|it| all.contains(&it) && compose(&board, &it) == goal));
        }
    }
}

#[test]
fn ranks_multiply_as_the_elements_do() {
    let random = &mut Random::new(2);
    for _ in 0..200 {
        let degree = 1 + random.below(7);
        let generators = generators(degree, random);
        let ranking =
            Ranking::new(&group(degree, &generators), &generators, &Budget::unlimited()).unwrap();
        let mut known = vec![None; ranking.order() as usize];
        let mut open = vec![(Ranked::default(), identity(degree))];
        while let Some((element, perm)) = open.pop() {
            assert_eq!(ranking.unrank(ranking.rank(element)), element);
            if let Some(before) = known[ranking.rank(element) as usize].replace(perm.clone()) {
                assert_eq!(before, perm);
                continue;
            }
            open.extend(
                (0..generators.len())
                    .map(|it| (ranking.multiply(it, element), compose(&generators[it], &perm))),
            );
        }
        assert_eq!(known.iter().flatten().collect::<BTreeSet<_>>().len(), known.len());
    }
}

fn rotation(degree: usize, points: std::ops::Range<usize>, by: usize) -> Perm {
    let mut perm = identity(degree);
    perm[points].rotate_left(by);
    perm
}

#[test]
fn large_groups_have_their_known_orders() {
    let symmetric = [rotation(256, 0..256, 1), rotation(256, 0..2, 1)];
    assert_eq!(group(256, &symmetric).order(), arrangements(256, 256));
    // Its order is below the bound of its orbits, so Schreier's lemma must prove the chain.
    let signed = [rotation(60, 0..60, 2), rotation(60, 0..4, 2), rotation(60, 0..2, 1)];
    assert_eq!(group(60, &signed).order(), arrangements(30, 30) << 30);
}

#[test]
fn a_parity_fault_beside_many_equal_pieces_is_found_without_trying_them_all() {
    // Twenty pairs that may each be turned over, but only two at a time.
    let flips = compose(&rotation(40, 0..2, 1), &rotation(40, 2..4, 1));
    let group = group(40, &[rotation(40, 0..40, 2), rotation(40, 0..4, 2), flips]);
    let goal: Perm = (0..40).map(|point| [0, 1, 0, 2][point % 4]).collect();
    let orbit = Orbit::new(group, &goal, &Budget::unlimited()).unwrap();
    assert_eq!(orbit.size(), Count::from(184_756u32) << 19);
    let one_turned = compose(&goal, &rotation(40, 38..40, 1));
    assert_eq!(orbit.transporter(&one_turned, &Budget::unlimited()), Ok(None));
}

#[test]
fn words_stay_short_where_every_generator_moves_nearly_everything() {
    let (random, budget) = (&mut Random::new(3), &Budget::unlimited());
    let mut letters = vec![identity(60); 2];
    letters.iter_mut().for_each(|letter| _ = random.shuffle(letter));
    let orbit = Orbit::new(group(60, &letters), &identity(60), budget).unwrap();
    let alphabet = Alphabet::new(letters.clone(), true);
    let factoriser = Factoriser::new(&orbit, alphabet, &[vec![0], vec![1]], budget).unwrap();
    let mut board = orbit.group().random_element(random);
    let word = factoriser.solve(&[], &board, &inverse(&board), budget).unwrap();
    assert!(word.len() < 60usize.pow(3), "{}", word.len());
    for Syllable { letter, power } in word {
        let letter = &letters[usize::from(letter)];
        let step = if power < 0 { inverse(letter) } else { letter.clone() };
        board = (0..power.abs()).fold(board, |board, _| compose(&board, &step));
    }
    assert_eq!(board, identity(60));
}
