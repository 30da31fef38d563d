//! Users' text in a package stays text.

use super::*;

#[test]
fn names_and_symbols_stay_text() {
    let config = "puzzle = 'mastermind'\ncolours = 'a$%'\ntitle = \"\\\"}\\\\input{x}\\n100%\"";
    let plan = plan(config, 1);
    let files = Contest::from_toml(config).unwrap().kattis_package(&plan);
    assert!(files[0].1.starts_with("name: \"\\\"}\\\\input{x} 100%\"\n"), "{}", files[0].1);
    assert!(files[1].1.contains("\n\\problemname{\"\\}\\textbackslash{}input\\{x\\} 100\\%}\n"));
    assert!(files[1].1.contains("\\texttt{\\$}, \\texttt{\\%}"));
}

#[test]
fn latex_gets_other_fonts_only_for_characters_that_need_them() {
    for (keys, is_wide) in [
        ("colours = 3\ntitle = 'Krāsu loģika – 2'\n[contest]\nlanguage = 'lv'", false),
        ("colours = 3\ntitle = 'Быки и коровы'", true),
        ("colours = '●○'", true),
    ] {
        let config = format!("puzzle = 'mastermind'\n{keys}");
        let (contest, plan) = (Contest::from_toml(&config).unwrap(), plan(&config, 1));
        let package = contest.package(&plan, Format::Kattis, "k", &Budget::unlimited()).unwrap();
        let latex = String::from_utf8_lossy(&package.files[1].1);
        assert_eq!(latex.starts_with("\\tracinglostchars=3\n"), is_wide, "{latex}");
        assert_eq!(latex.contains("\\setmonofont{DejaVu"), is_wide);
        assert_eq!(package.notes.iter().any(|note| note.contains("DejaVu")), is_wide);
    }
}
