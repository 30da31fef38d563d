// Dynamic programming from the left, on the pegs of each colour and the blacks of each clue.
// The states multiply with every clue.

#include "codes_input.hpp"

int main() {
    read_input();
    // For each histogram, the ways to have each list of blacks still needed.
    using Ways = std::map<std::string, std::uint64_t>;
    std::map<Histogram, Ways> states;
    std::string all;
    for (const Clue& clue : clues) all.push_back(clue.black);
    states[Histogram(symbols.size())][all] = 1;
    for (int place = 0; place < length; place++) {
        std::map<Histogram, Ways> after;
        for (const auto& [held, ways] : states) {
            for (int colour = 0; colour < int(symbols.size()); colour++) {
                Histogram now = held;
                now[colour]++;
                if (!may_stand(place, colour) || (place + 1 == length && !totals_fit(now))) continue;
                Ways& next = after[now];
                for (const auto& [needs, count] : ways) {
                    std::string rest = needs;
                    bool possible = true;
                    for (size_t k = 0; k < clues.size() && possible; k++) {
                        int need = needs[k] - (clues[k].guess[place] == colour);
                        possible = 0 <= need && need < length - place;
                        rest[k] = need;
                    }
                    if (possible) next[rest] += count;
                }
            }
        }
        states = std::move(after);
    }
    std::uint64_t total = 0;
    for (const auto& state : states)
        for (const auto& way : state.second) total += way.second;
    std::cout << total << '\n';
}
