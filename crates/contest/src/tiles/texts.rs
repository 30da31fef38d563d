//! The statements, in English and in Latvian.

use puzzle_toolkit_fifteen::Goal;

use super::format::BoardFormat;
use super::moves::MOVES_FACTOR;
use super::rules::Tiles;
use crate::statement::Block::{self, Paragraph};
use crate::statement::{Language, bounds, code};

pub(super) fn limits(BoardFormat { rows, cols }: &BoardFormat) -> String {
    format!("{}, {}", bounds("R", rows), bounds("C", cols))
}

fn goal(goal: &Goal, language: Language) -> Vec<Block> {
    let (english, latvian) = match goal {
        Goal::BlankFirst => (
            "the top left cell is blank and the tiles follow it in increasing order,
row by row, each row from left to right.",
            "augšējā kreisā rūtiņa ir tukša un tai seko kauliņi augošā secībā,
rindu pēc rindas, katrā rindā no kreisās uz labo pusi.",
        ),
        Goal::Spiral => (
            "the tiles run in increasing order along a clockwise spiral, which starts in
the top left corner, goes along the top row, winds inwards and ends with the blank.",
            "kauliņi augošā secībā veido spirāli, kas sākas augšējā kreisajā stūrī,
iet pulksteņrādītāja virzienā uz centru un beidzas ar tukšo rūtiņu.",
        ),
        Goal::Board(_) => {
            ("it looks like this, with 0 for the blank:", "tas izskatās šādi (0 ir tukšā rūtiņa):")
        }
        _ => (
            "the tiles are in increasing order, row by row, each row from left to right, and the
bottom right cell is blank.",
            "kauliņi ir augošā secībā, rindu pēc rindas, katrā rindā no kreisās uz labo pusi,
un apakšējā labā rūtiņa ir tukša.",
        ),
    };
    let mut blocks = vec![Paragraph(language.pick(
        format!("The tray is solved when {english}"),
        format!("Laukums ir sakārtots, ja {latvian}"),
    ))];
    if let Goal::Board(board) = goal {
        blocks.push(Block::Verbatim(format!("{board:#}")));
    }
    blocks
}

pub(super) fn statement(task: &Tiles, language: Language) -> Vec<Block> {
    let paragraph =
        |english: &str, latvian: &str| Paragraph(language.pick(english, latvian).into());
    let [solvable, unsolvable, u, d, l, r, none] =
        ["solvable", "unsolvable", "U", "D", "L", "R", "solved"].map(code);
    let (limits, most) = (limits(&task.format), format!("{MOVES_FACTOR} × R × C × (R + C)"));
    let (question, output) = match task.wants_moves {
        true => (
            language.pick("Solve the tray, if that can be done.", "Sakārtojiet laukumu, ja tas ir iespējams."),
            paragraph(
                &format!(
                    "If the tray cannot be solved, print {unsolvable}. Otherwise print any solution of at most
{most} moves: a line with a letter for each move, which tells whether the blank goes
up ({u}), down ({d}), left ({l}) or right ({r}). For no moves, print {none}."
                ),
                &format!(
                    "Ja laukumu sakārtot nevar, jāizvada {unsolvable}. Citādi jāizvada jebkurš atrisinājums, kurā ir ne vairāk kā
{most} gājieni: rinda, kurā katra gājiena burts norāda, vai tukšā rūtiņa pārvietojas
uz augšu ({u}), uz leju ({d}), pa kreisi ({l}) vai pa labi ({r}). Ja gājienu nav, jāizvada {none}."
                ),
            ),
        ),
        false => (
            language.pick("Can the tray still be solved?", "Vai laukumu vēl var sakārtot?"),
            paragraph(
                &format!("Print {solvable} if some sequence of moves, perhaps an empty one, solves the tray. Otherwise\nprint {unsolvable}."),
                &format!("Jāizvada {solvable}, ja laukumu var sakārtot ar kādu (arī tukšu) gājienu virkni. Citādi\njāizvada {unsolvable}."),
            ),
        ),
    };
    let tray = paragraph(
        "A tray has R rows and C columns. One cell is blank, and the others hold tiles numbered from
1 to R × C − 1. A move takes a tile that shares a side with the blank cell and slides it there.",
        "Laukumā ir R rindas un C kolonnas. Viena rūtiņa ir tukša, bet pārējās ir kauliņi ar numuriem no
1 līdz R × C − 1. Gājienā tukšajā rūtiņā iebīda kauliņu, kuram ar to ir kopīga mala.",
    );
    let rest = [
        paragraph(
            &format!("Someone may have taken the tiles out and put them back in any order. {question}"),
            &format!("Iespējams, kāds kauliņus ir izņēmis un salicis atpakaļ patvaļīgā secībā. {question}"),
        ),
        Block::input(language),
        paragraph(
            &format!(
                "The first line holds R and C ({limits}). Each of the next R lines holds the C numbers
of one row, with 0 for the blank. Every number from 0 to R × C − 1 appears exactly once."
            ),
            &format!(
                "Pirmajā rindā doti R un C ({limits}). Katrā no nākamajām R rindām doti vienas laukuma rindas
C skaitļi; 0 ir tukšā rūtiņa. Katrs skaitlis no 0 līdz R × C − 1 parādās tieši vienreiz."
            ),
        ),
        Block::output(language),
        output,
    ];
    [tray].into_iter().chain(goal(task.rules.goal(), language)).chain(rest).collect()
}
