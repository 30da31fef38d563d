//! The `toolkit` command.

fn main() -> std::process::ExitCode {
    puzzle_toolkit::cli::toolkit()
}
