// States the rules, and answers guesses until one is the secret or none are left.

#include "verdict.hpp"

#include <poll.h>

struct Rules {
    // The first line of a test, and what stands between the pegs of a code.
    std::string stated, gap;
    size_t length;
    int guesses;
    std::vector<std::string> colours;
};

const std::vector<Rules> SUBTASKS = {
    {"4 MZ 10", "", 4, 10, {"M", "Z"}},
};
const bool WHITES = true;

// The colours on the next line that is not empty. There are none if it is no code.
std::vector<int> read_code(std::istream& from, const Rules& rules) {
    std::string line, text, word;
    if (!std::getline(from >> std::ws, line)) finish(WRONG, "the secret was not guessed");
    for (std::istringstream words(line); words >> word;) text += (text.empty() ? "" : " ") + word;
    text += rules.gap;
    std::vector<int> code;
    for (size_t at = 0; at < text.size() && code.size() <= rules.length;) {
        size_t longest = 0;
        code.push_back(0);
        for (size_t colour = 0; colour < rules.colours.size(); colour++) {
            std::string peg = rules.colours[colour] + rules.gap;
            if (peg.size() > longest && text.compare(at, peg.size(), peg) == 0) {
                longest = peg.size();
                code.back() = colour;
            }
        }
        if (longest == 0) return {};
        at += longest;
    }
    return code.size() == rules.length ? code : std::vector<int>();
}

// Returns once the secret is guessed.
void play(std::istream& test, std::istream& from, std::ostream& to) {
    std::string stated;
    std::getline(test, stated);
    auto is_stated = [&](const Rules& rules) { return rules.stated == stated; };
    auto rules = std::find_if(SUBTASKS.begin(), SUBTASKS.end(), is_stated);
    if (rules == SUBTASKS.end()) finish(JUDGE_FAILED, "the test has unknown rules");
    const std::vector<int> secret = read_code(test, *rules);
    if (secret.empty()) finish(JUDGE_FAILED, "the test has no secret");
    to << stated << std::endl;
    for (int turn = 0; turn < rules->guesses; turn++) {
        const std::vector<int> guess = read_code(from, *rules);
        if (guess.empty()) finish(MALFORMED, "a guess is no code");
        size_t black = 0, shared = 0;
        for (size_t place = 0; place < guess.size(); place++) black += guess[place] == secret[place];
        for (int colour = 0; colour < int(rules->colours.size()); colour++)
            shared += std::min(std::count(guess.begin(), guess.end(), colour),
                               std::count(secret.begin(), secret.end(), colour));
        to << black;
        if (WHITES) to << ' ' << shared - black;
        to << std::endl;
        if (black == rules->length) return;
    }
    finish(WRONG, "the guesses ran out");
}

int main(int count, char** arguments) {
#ifdef SIGPIPE
    // A program that has ended gets its verdict from the next read.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    if (count < 3) finish(JUDGE_FAILED, "expected two paths or more");
#if defined(CMS)
    // The program's side opens its input first. The other order would block both.
    std::ofstream to(arguments[2]);
    std::ifstream from(arguments[1]);
    play(std::cin, from, to);
    // The program may read to the end of its input, and must not die if it then prints more.
    to.close();
    while (from.get() != EOF) {}
#else
    if (count > 3) feedback_folder = arguments[3];
    std::ifstream test(arguments[1]);
    play(test, std::cin, std::cout);
    // These judges end the program's input only when the interactor ends, so it cannot wait long
    // for the program. BAPCtools warns if it does not wait at all.
    pollfd output = {0, POLLIN, 0};
    poll(&output, 1, 200);
#endif
    finish(RIGHT, "the secret was guessed");
}
