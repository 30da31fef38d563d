// Lists every code, and tries it on the clues.

#include "codes_input.hpp"

int main() {
    read_input();
    std::vector<int> code(length);
    Histogram held(symbols.size());
    held[0] = length;
    auto blacks_fit = [&](const Clue& clue) {
        int black = 0;
        for (int place = 0; place < length; place++) black += code[place] == clue.guess[place];
        return black == clue.black;
    };
    std::uint64_t count = 0;
    for (int place = 0; place < length;) {
        count += may_stand(0, code[0]) && totals_fit(held) &&
                 std::all_of(clues.begin(), clues.end(), blacks_fit);
        // The next code, as on an odometer.
        for (place = 0; place < length; place++) {
            held[code[place]]--;
            code[place] = (code[place] + 1) % symbols.size();
            held[code[place]]++;
            if (code[place] != 0) break;
        }
    }
    std::cout << count << '\n';
}
