//! The fast path for a file of bare grids, as `generate` and most programs write them.

use super::Boards;
use super::table::plain_numbers;
use crate::Size;
use crate::board::first_misfit;

/// The boards of `text` if it has only whole grids of numbers with empty lines between them, or square
/// boards on one line each. Short rows could be a size or a count, so those need the full reader.
pub(super) fn bare_grids(text: &str, wanted: Option<Size>) -> Option<Boards> {
    // Semicolons may split rows.
    (!text.contains(';')).then_some(())?;
    let (mut rest, mut boards) = (text.as_bytes(), Boards::default());
    while !rest.is_empty() {
        let (start, mut rows, mut cols) = (boards.cells.len(), 0, 0);
        while !rest.is_empty() {
            let before = boards.cells.len();
            rest = plain_numbers(rest, &mut boards.cells)?;
            match boards.cells.len() - before {
                0 => break,
                width if rows == 0 || width == cols => (rows, cols) = (rows + 1, width),
                _ => return None,
            }
        }
        if rows == 0 {
            continue;
        }
        let (cells, side) = (&boards.cells[start..], cols.isqrt());
        let is_board = |cells: &[u32]| first_misfit(cells).is_none();
        let (size, count) = if rows > 1 && cols > 2 && is_board(cells) {
            (Size::new(rows, cols).ok()?, 1)
        } else if side > 2 && side * side == cols && cells.chunks(cols).all(is_board) {
            (Size::new(side, side).ok()?, rows)
        } else {
            return None;
        };
        wanted.is_none_or(|it| it == size).then_some(())?;
        boards.sizes.extend(std::iter::repeat_n(size, count));
    }
    Some(boards).filter(|boards| !boards.sizes.is_empty())
}

#[cfg(test)]
mod tests {
    use puzzle_toolkit_core::Random;

    use super::super::Reader;
    use super::*;

    #[test]
    fn it_reads_what_the_full_reader_reads() {
        let (mut random, mut read) = (Random::new(1), 0);
        for _ in 0..20_000 {
            let mut text = String::new();
            for _ in 0..=random.below(2) {
                let (rows, cols) = (1 + random.below(5), 1 + random.below(5));
                let mut tiles: Vec<_> = (0..rows * cols).map(|tile| tile.to_string()).collect();
                random.shuffle(&mut tiles);
                let gap = [" ", "  ", ",", ", ", "\t"][random.below(5)];
                let width = [cols, cols, rows * cols][random.below(3)];
                text.extend(tiles.chunks(width).map(|row| row.join(gap) + "\n"));
                text += ["\n", "\n\n", " \n", ""][random.below(4)];
            }
            if random.below(2) == 0 {
                let at = random.below(text.len());
                text.replace_range(
                    at..=at,
                    ["", " ", "\n", "0", "1", "#", ",", ";"][random.below(8)],
                );
            }
            let wanted = Size::new(3, 3).ok().filter(|_| random.below(4) == 0);
            if let Some(fast) = bare_grids(&text, wanted) {
                let slow = Reader { wanted, ..Reader::default() }.read(&text);
                assert_eq!(format!("{slow:?}"), format!("Ok({fast:?})"), "{text}");
                read += 1;
            }
        }
        assert!(read > 1000, "{read}");
    }
}
