#include <algorithm>
#include <cctype>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// It follows the conventions of Kattis if KATTIS is defined, of CMS if CMS is, and else of testlib.
enum Verdict { RIGHT, WRONG, MALFORMED, JUDGE_FAILED };

// Where Kattis wants its messages.
std::string feedback_folder;

[[noreturn]] void finish(Verdict verdict, const std::string& message) {
    std::cerr << message << std::endl;
#if defined(KATTIS)
    std::ofstream(feedback_folder + "/judgemessage.txt") << message << std::endl;
    std::exit(verdict == RIGHT ? 42 : verdict == JUDGE_FAILED ? 1 : 43);
#elif defined(CMS)
    if (verdict == JUDGE_FAILED) std::exit(1);
    std::cout << (verdict == RIGHT ? "1.0" : "0.0") << std::endl;
    std::exit(0);
#else
    std::exit(verdict);
#endif
}
