#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

const bool STATES_RULES = false, REPEATS = true, WHITES = true, LEADING_ZERO = true;
int length = 4;
std::string symbols = "MZBSPD";

// How many pegs there are of each colour.
using Histogram = std::vector<int>;

struct Clue {
    std::vector<int> guess;
    Histogram asked;
    int black = 0, white = 0;
};
std::vector<Clue> clues;

void read_input() {
    if (STATES_RULES) std::cin >> length >> symbols;
    int count;
    std::cin >> count;
    clues.resize(count);
    for (Clue& clue : clues) {
        std::string guess;
        std::cin >> guess >> clue.black;
        if (WHITES) std::cin >> clue.white;
        clue.asked.resize(symbols.size());
        for (char symbol : guess) {
            clue.guess.push_back(symbols.find(symbol));
            clue.asked[clue.guess.back()]++;
        }
    }
}

bool may_stand(int place, int colour) { return LEADING_ZERO || place > 0 || symbols[colour] != '0'; }

// Black plus white depends only on how many pegs of each colour the secret has.
bool totals_fit(const Histogram& held) {
    if (!REPEATS && *std::max_element(held.begin(), held.end()) > 1) return false;
    if (!WHITES) return true;
    for (const Clue& clue : clues) {
        int shared = 0;
        for (size_t c = 0; c < held.size(); c++) shared += std::min(held[c], clue.asked[c]);
        if (shared != clue.black + clue.white) return false;
    }
    return true;
}
