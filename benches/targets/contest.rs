use crate::bench::Bench;

pub(crate) fn run(bench: &Bench) {
    if !bench.wants("contest-package") {
        return;
    }
    for preset in ["krlogika", "krlogika-hard", "tiles-contest"] {
        let folder = bench.scratch("package");
        let run = bench.median(5, |seed| {
            let words =
                format!("contest package --config {preset} --seed {seed} --force --out-dir");
            bench.toolkit(&words, &[&folder])
        });
        bench.timed_row(&format!("the default package of `{preset}`"), 2.0, None, &run);
    }
}
