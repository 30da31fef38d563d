// Accepts any moves that solve the board and are not too many.

#include "verdict.hpp"

const long long MOVES_FACTOR = 5;

std::vector<int> goal(int rows, int cols) {
    std::vector<int> cells(rows * cols);
    for (int cell = 0; cell + 1 < rows * cols; cell++) cells[cell] = cell + 1;
    return cells;
}

[[noreturn]] void check(std::istream& input, std::istream& answer, std::istream& output) {
    int rows, cols;
    if (!(input >> rows >> cols) || !answer) finish(JUDGE_FAILED, "the test cannot be read");
    std::vector<int> cells(rows * cols);
    for (int& tile : cells) input >> tile;
    const size_t most = MOVES_FACTOR * rows * cols * (rows + cols);
    std::string expected, moves;
    answer >> expected;
    for (char letter; moves.size() <= most + 10 && output >> letter;) moves += letter;
    for (char& letter : moves) letter = std::tolower(static_cast<unsigned char>(letter));
    if (moves.empty()) finish(MALFORMED, "there is no output");
    if (moves == "solved") moves.clear();
    if (moves == "unsolvable" && expected == moves) finish(RIGHT, "it is unsolvable");
    if (moves == "unsolvable") finish(WRONG, "the board can be solved");
    if (moves.size() > most) finish(WRONG, "too many moves");
    int blank = std::find(cells.begin(), cells.end(), 0) - cells.begin();
    for (char letter : moves) {
        int down = (letter == 'd') - (letter == 'u'), right = (letter == 'r') - (letter == 'l');
        int row = blank / cols + down, col = blank % cols + right;
        if (!down && !right) finish(MALFORMED, "a move is not U, D, L or R");
        if (row < 0 || row >= rows || col < 0 || col >= cols) finish(WRONG, "a move leaves the board");
        std::swap(cells[blank], cells[row * cols + col]);
        blank = row * cols + col;
    }
    if (cells != goal(rows, cols)) finish(WRONG, "the moves do not solve the board");
    if (expected == "unsolvable") finish(JUDGE_FAILED, "the board has a solution after all");
    finish(RIGHT, "solved");
}

int main(int count, char** arguments) {
    if (count < 4) finish(JUDGE_FAILED, "expected three paths");
    std::ifstream input(arguments[1]), second(arguments[2]);
#if defined(KATTIS)
    feedback_folder = arguments[3];
    check(input, second, std::cin);
#elif defined(CMS)
    std::ifstream output(arguments[3]);
    check(input, second, output);
#else
    std::ifstream answer(arguments[3]);
    check(input, answer, second);
#endif
}
