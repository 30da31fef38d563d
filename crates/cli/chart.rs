//! Bar charts in text.

const WIDTH: u128 = 40;

/// A line for each value: its label (counting from `first`), the value and, if wanted, a bar.
pub(crate) fn histogram(first: usize, values: &[u64], bars: bool) -> String {
    let most = values.iter().copied().max().unwrap_or(0).max(1);
    let label_width = (first + values.len()).saturating_sub(1).to_string().len();
    let value_width = most.to_string().len();
    let line = |(label, &value): (usize, &u64)| {
        if !bars {
            return format!("{label} {value}\n");
        }
        let bar = "█".repeat((u128::from(value) * WIDTH).div_ceil(most.into()) as usize);
        format!("{label:>label_width$} {value:>value_width$} {bar}").trim_end().to_owned() + "\n"
    };
    (first..).zip(values).map(line).collect()
}
