use crate::bench::Bench;

pub(crate) fn run(_bench: &Bench) {}
