// Meet in the middle. Both halves of the secret are listed and grouped by histogram. Two groups
// are joined if their histograms add up to one that fits, and two halves if their blacks add up.

#include "codes_input.hpp"

#include <random>

// The blacks of all clues in one number: their sum, with a random 64-bit weight for each clue.
using Key = std::uint64_t;
// Sorted keys, each with the number of halves that have it.
using Counts = std::vector<std::pair<Key, std::uint64_t>>;

// What each colour in each place adds to the key.
std::vector<std::vector<Key>> gain;

void list(int place, int end, Key key, Histogram& held, std::map<Histogram, std::vector<Key>>& out) {
    if (place == end) return out[held].push_back(key);
    for (int colour = 0; colour < int(symbols.size()); colour++) {
        if (!may_stand(place, colour)) continue;
        held[colour]++;
        list(place + 1, end, key + gain[place][colour], held, out);
        held[colour]--;
    }
}

std::vector<std::pair<Histogram, Counts>> halves(int start, int end, Key first) {
    std::map<Histogram, std::vector<Key>> listed;
    Histogram held(symbols.size());
    list(start, end, first, held, listed);
    std::vector<std::pair<Histogram, Counts>> groups;
    for (auto& [histogram, keys] : listed) {
        std::sort(keys.begin(), keys.end());
        Counts counts;
        for (Key key : keys) {
            if (counts.empty() || counts.back().first != key) counts.emplace_back(key, 0);
            counts.back().second++;
        }
        groups.emplace_back(histogram, std::move(counts));
    }
    return groups;
}

std::uint64_t join(const Counts& left, const Counts& right) {
    std::uint64_t pairs = 0;
    for (size_t l = 0, r = 0; l < left.size() && r < right.size();) {
        Key a = left[l].first, b = right[r].first;
        if (a == b) pairs += left[l].second * right[r].second;
        l += a <= b;
        r += b <= a;
    }
    return pairs;
}

int main() {
    read_input();
    const int middle = length / 2;
    std::mt19937_64 random;
    gain.assign(length, std::vector<Key>(symbols.size()));
    Key wanted = 0;
    for (const Clue& clue : clues) {
        Key weight = random();
        wanted += weight * clue.black;
        // A right half counts down from what is wanted, so halves that match have equal keys.
        for (int place = 0; place < length; place++)
            gain[place][clue.guess[place]] += place < middle ? weight : -weight;
    }
    auto lefts = halves(0, middle, 0), rights = halves(middle, length, wanted);
    std::uint64_t count = 0;
    Histogram held(symbols.size());
    for (const auto& left : lefts) {
        for (const auto& right : rights) {
            for (size_t c = 0; c < held.size(); c++) held[c] = left.first[c] + right.first[c];
            if (totals_fit(held)) count += join(left.second, right.second);
        }
    }
    std::cout << count << '\n';
}
