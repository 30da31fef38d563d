//! The statements, in English and in Latvian.

use puzzle_toolkit_mastermind::{Colour, Rules};

use super::rules::Codes;
use crate::statement::Block::{self, Paragraph};
use crate::statement::{Language, bounds, code};
use crate::task::Task;

fn colours(rules: &Rules) -> String {
    let describe = |colour: &Colour| {
        let name = colour.name().map(|name| format!(" ({name})")).unwrap_or_default();
        code(colour.label()) + &name
    };
    rules.palette().colours().iter().map(describe).collect::<Vec<_>>().join(", ")
}

/// `letter` stands for the number of guesses.
pub(super) fn limits(task: &Codes, letter: &str, language: Language) -> String {
    let (guesses, rules) = (bounds(letter, &task.sizes()), task.rules());
    let (word, colours) = (language.pick("the colours are", "krāsas ir"), colours(rules));
    match task.stated {
        Some(_) => format!("L = {}; {guesses}; {word}\n{colours}", rules.length()),
        None => guesses,
    }
}

/// The secret, and what a guess earns.
fn game(task: &Codes, language: Language) -> [Block; 2] {
    let (rules, pick) = (task.rules(), |english, latvian| language.pick(english, latvian));
    let (length, colours) = match task.stated {
        Some(_) => ("L".to_owned(), pick(" given in the input", " dotas ievaddatos").to_owned()),
        None => (rules.length().to_string(), format!("\n{}", colours(rules))),
    };
    let repeats = match rules.repeats() {
        true => pick(
            "A colour may appear in it any number of times.",
            "Krāsas kodā drīkst atkārtoties.",
        ),
        false => pick("No colour appears in it twice.", "Neviena krāsa kodā neatkārtojas."),
    };
    let zero = match rules.leading_zero() {
        true => "",
        false => pick("\nIt does not start with 0.", "\nKods nesākas ar 0."),
    };
    let whites = match rules.black_only() {
        true => "",
        false => pick(
            "\nThose places are then set aside in both codes. Of the pegs that remain, as many as can
be are paired off, a peg of the guess with a peg of the secret that has the same colour, and
no peg twice. Each such pair earns a white peg.",
            "\nŠīs vietas abos kodos tālāk neņem vērā. No pārējiem kauliņiem izveido pēc iespējas vairāk
pāru, kuros ir vienas krāsas minējuma kauliņš un koda kauliņš, nevienu neizmantojot divreiz.
Par katru šādu pāri pienākas balts punkts.",
        ),
    };
    let secret = language.pick(
        format!(
            "Your friend has hidden a secret code: a row of {length} coloured pegs. The colours are"
        ),
        format!(
            "Draugs ir paslēpis kodu: krāsainu kauliņu virkni, kuras garums ir {length}. Krāsas ir"
        ),
    );
    let blacks = pick(
        "A guess is a row of the same length. It earns a black peg for each place in which it has
the same colour as the secret.",
        "Minējums ir tikpat gara virkne. Par katru vietu, kurā tā krāsa sakrīt ar koda krāsu,
pienākas melns punkts.",
    );
    [
        Paragraph(format!("{secret}{colours}.\n{repeats}{zero}")),
        Paragraph(format!("{blacks}{whites}")),
    ]
}

/// How colours are listed, and how a guess is written.
fn notation(subtasks: &[&Codes], language: Language) -> (&'static str, &'static str) {
    let by_name = subtasks.iter().filter(|task| task.rules().palette().is_by_name()).count();
    match by_name {
        0 => language.pick(
            ("their symbols, with no spaces", "A guess is written as its symbols, with no spaces."),
            ("to simboli bez atstarpēm", "Minējumu pieraksta ar tā simboliem bez atstarpēm."),
        ),
        all if all == subtasks.len() => language.pick(
            (
                "their names, with commas between them",
                "A guess is written as its colours, with one space between them.",
            ),
            (
                "to nosaukumi, atdalīti ar komatiem",
                "Minējumu pieraksta ar krāsu nosaukumiem, atdalot tos ar vienu atstarpi.",
            ),
        ),
        _ => language.pick(
            (
                "symbols with no spaces, or names with commas between them",
                "A guess is written as symbols with no spaces, or as names with one space between them.",
            ),
            (
                "simboli bez atstarpēm vai nosaukumi, atdalīti ar komatiem",
                "Minējumu pieraksta ar simboliem bez atstarpēm vai ar nosaukumiem, ko atdala atstarpe.",
            ),
        ),
    }
}

pub(super) fn counting(subtasks: &[Codes], language: Language) -> Vec<Block> {
    let (task, pick) = (&subtasks[0], |english, latvian| language.pick(english, latvian));
    let (listed, written) = notation(&subtasks.iter().collect::<Vec<_>>(), language);
    let ends = || subtasks.iter().flat_map(|task| <[usize; 2]>::from(task.sizes().into_inner()));
    let clues = bounds("N", &(ends().min().unwrap_or(0)..=ends().max().unwrap_or(0)));
    let start = match task.stated {
        Some(_) => language.pick(
            format!("The first line holds L, a space and the colours: {listed}.\nThe second"),
            format!("Pirmajā rindā dots L, atstarpe un krāsas: {listed}.\nOtrajā"),
        ),
        None => pick("The first", "Pirmajā").to_owned(),
    };
    let lines = match task.rules().black_only() {
        true => pick(
            "two lines: the guess, and its number of black pegs",
            "divas rindas: minējums un melno punktu skaits",
        ),
        false => pick(
            "three lines: the guess, its number of black pegs, and its number of white pegs",
            "trīs rindas: minējums, melno punktu skaits un balto punktu skaits",
        ),
    };
    let paragraph = |english, latvian| Paragraph(pick(english, latvian).to_owned());
    let rest = [
        paragraph(
            "You have made some guesses and have been told what each earned. How many codes could still be
the secret?",
            "Ir izdarīti daži minējumi, un ir zināms katra novērtējums. Cik kodu vēl var būt paslēptais?",
        ),
        Block::input(language),
        Paragraph(language.pick(
            format!("{start} line holds the number of guesses N ({clues}). Each guess then takes\n{lines}.\n{written}"),
            format!("{start} rindā dots minējumu skaits N ({clues}). Tālāk katru minējumu apraksta\n{lines}.\n{written}"),
        )),
        paragraph("At least one code agrees with all the answers.", "Vismaz viens kods atbilst visiem novērtējumiem."),
        Block::output(language),
        paragraph(
            "Print the number of codes that agree with all the answers.",
            "Jāizvada to kodu skaits, kas atbilst visiem novērtējumiem.",
        ),
    ];
    game(task, language).into_iter().chain(rest).collect()
}

pub(super) fn breaking(subtasks: &[&Codes], language: Language) -> Vec<Block> {
    let (task, (listed, written)) = (subtasks[0], notation(subtasks, language));
    let reply = match task.rules().black_only() {
        true => language.pick("its number of black pegs", "melno punktu skaitu"),
        false => {
            language.pick("its numbers of black and of white pegs", "melno un balto punktu skaitu")
        }
    };
    let paragraphs = language.pick(
        [
            "Guess the secret in at most G guesses. It is fixed before you start.".to_owned(),
            format!("First read a line with L, the colours ({listed}) and G."),
            format!("Then print a guess on a line, flush the output, and read a line with {reply}.\n{written}"),
            "When a guess earns L black pegs, your program must end. That guess counts too.".to_owned(),
        ],
        [
            "Kods jāatmin ar ne vairāk kā G minējumiem. Spēles laikā tas nemainās.".to_owned(),
            format!("Vispirms jānolasa rinda, kurā dots L, krāsas ({listed}) un G."),
            format!("Tad jāizvada rinda ar minējumu, jāiztukšo izvada buferis un jānolasa rinda ar {reply}.\n{written}"),
            "Kad minējums saņem L melnus punktus, programmai darbs jābeidz. Arī šis minējums tiek ieskaitīts.".to_owned(),
        ],
    );
    let mut blocks: Vec<_> =
        game(task, language).into_iter().chain(paragraphs.map(Paragraph)).collect();
    blocks.insert(3, Block::heading(language, "Interaction", "Komunikācija"));
    if let [only] = subtasks {
        let lead = language.pick("In every test,", "Visos testos");
        blocks.push(Paragraph(format!("{lead} {}.", limits(only, "G", language))));
    }
    blocks
}
