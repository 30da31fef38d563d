//! Rows of fields, as aligned text or as CSV.

use std::fmt;

use crate::outcome::join;

/// Writes `rows`, the first of which has the headings. A column of text is aligned to the left, and
/// one of numbers to the right.
pub(crate) fn write_aligned(
    f: &mut fmt::Formatter<'_>,
    rows: &[Vec<String>],
    is_text: impl Fn(usize) -> bool,
) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let cell = |(column, field): (usize, &String)| match is_text(column) {
        true => format!("{field:<0$}", widths[column]),
        false => format!("{field:>0$}", widths[column]),
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().enumerate().map(cell).collect();
        cells.join("  ").trim_end().to_owned()
    };
    join(f, rows.iter().map(line), "\n")
}

/// With no last line break. An apostrophe goes before text that a spreadsheet would take for a
/// formula.
pub(crate) fn to_csv(rows: Vec<Vec<String>>) -> String {
    let is_formula = |field: &str| {
        field.trim_start().starts_with(['=', '+', '-', '@']) || field.starts_with(['\t', '\r'])
    };
    let as_text = |field: String| if is_formula(&field) { format!("'{field}") } else { field };
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in rows {
        table.write_record(row.into_iter().map(as_text)).expect("the rows are of one length");
    }
    let bytes = table.into_inner().expect("memory takes every write");
    String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned()
}
