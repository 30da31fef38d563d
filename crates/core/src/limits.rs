//! The largest input that the toolkit takes. Anything past these is refused with a message.

/// Bytes in a file of boards or moves. The largest board, with padded columns, takes 225 MB.
pub const BOARD_FILE_BYTES: usize = 230 << 20;
/// Bytes in a file of clues.
pub const CLUE_FILE_BYTES: usize = 16 << 20;
/// Bytes in a file of sliding-block layouts, or of boards of a permutation puzzle.
pub const LAYOUT_FILE_BYTES: usize = 64 << 20;
/// Bytes in a file of sliding-block moves.
pub const BLOCK_MOVES_BYTES: usize = 4 << 20;
/// Bytes in a config. Parsing TOML can take 250 times as much memory.
pub const CONFIG_BYTES: usize = 512 << 10;
/// Bytes in a stored strategy tree.
pub const TREE_FILE_BYTES: usize = 64 << 20;
/// Cells of a tile board.
pub const TILE_CELLS: usize = 25_000_000;
/// Cells of a tile board in a textbook search, where a tile and a cell each fit a byte.
pub const TEXTBOOK_CELLS: usize = 256;
/// Cells of a sliding-block board, walls included.
pub const BLOCK_CELLS: usize = 512;
/// Characters in the name of a sliding block, or in a label or a move of a permutation puzzle.
pub const PIECE_NAME: usize = 16;
/// Cells of a permutation puzzle, without its holes. A cell's number fits a byte.
pub const PERMUTATION_CELLS: usize = 256;
/// Places on the grid of a permutation puzzle, with its holes.
pub const PERMUTATION_PLACES: usize = 4096;
/// Moves, or links to slide along, in a permutation puzzle.
pub const PERMUTATION_MOVES: usize = 1024;
/// Pegs in a Mastermind code.
pub const PEGS: usize = 64;
/// Colours in a Mastermind game.
pub const COLOURS: usize = 36;
/// Clues in a Mastermind game.
pub const CLUES: usize = 10_000;
/// Possible secrets of a Mastermind riddle that is reasoned out, or made at a level.
pub const RIDDLE_CODES: usize = 2_000_000;
/// Clues in such a riddle.
pub const RIDDLE_CLUES: usize = 100;
/// Riddles on a sheet.
pub const SHEET_RIDDLES: usize = 200;
/// Tests in the plan of a contest.
pub const CONTEST_TESTS: usize = 10_000;
/// Tests that a group of traps spends on mutants. They count towards no other limit.
pub const MUTANT_TESTS: usize = 250;
/// Subtasks of a contest task.
pub const SUBTASKS: usize = 99;
/// Points for a subtask.
pub const SUBTASK_POINTS: u32 = 1_000_000;
/// Pegs, pieces and moves in a picture, over all its frames.
pub const PICTURE_PARTS: usize = 250_000;
/// Cells of a tile board to play on.
pub const PLAY_CELLS: usize = 2500;
/// The moves that a caller's own heuristic may estimate. A search keeps a bucket for each.
pub const ESTIMATE: usize = 10_000;
/// Levels of guesses in a strategy tree.
pub const NESTING: usize = 60;
