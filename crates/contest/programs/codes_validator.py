"""Holds a test to the format, to the byte. Exit status 42 means that it is valid.

An argument is the number of the subtask whose limits the test must keep to.
"""

import sys

from codes_count import Clue, count
from codes_fit import fits, has_code
from codes_rules import SUBTASKS, WHITES
from strict import lines_of, number, require

# Counting more codes than this is too slow for a validator.
MOST_CODES = 10**9
# A code that fits each generated test with more codes. These only save a slow search.
KNOWN_CODES: list[str] = []


def main() -> None:
    lines = lines_of(sys.stdin.buffer.read())
    stated = lines.pop(0) if SUBTASKS[0][0].stated else ""
    require(bool(lines), "the number of clues is missing")
    total, height = number(lines.pop(0), 0, 10**6), 3 if WHITES else 2
    subtasks = [SUBTASKS[int(word) - 1] for word in sys.argv[1:]] or SUBTASKS
    allowed = [rules for rules, least, most in subtasks if least <= total <= most]
    allowed = [rules for rules in allowed if rules.stated == stated]
    require(bool(allowed), "wrong rules, or too few or too many clues")
    require(len(lines) == height * total, "wrong number of lines")
    rules = allowed[0]
    clues: list[Clue] = []
    for top in range(0, len(lines), height):
        guess = rules.pegs_of(lines[top])
        is_whole = len(guess) == rules.length and rules.gap.join(guess) == lines[top]
        require(is_whole, "not a guess")
        black = number(lines[top + 1], 0, rules.length)
        white = number(lines[top + 2], 0, rules.length - black) if WHITES else 0
        clues.append((guess, black, white))
    if len(rules.colours) ** rules.length <= MOST_CODES:
        require(count(rules, clues) > 0, "no code fits")
    elif not any(fits(rules, rules.pegs_of(code), clues) for code in KNOWN_CODES):
        require(has_code(rules, clues), "no code fits")
    sys.exit(42)


if __name__ == "__main__":
    main()
