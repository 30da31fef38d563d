//! Files as people write them: whatever stands round a puzzle, its answer is the clean one or a refusal.

mod decorations;
mod doubts;
mod printed;
