"""Counts the codes that fit every clue."""

import sys

from codes_count import Clue, count
from codes_rules import SUBTASKS, WHITES


def main() -> None:
    words = iter(sys.stdin.buffer.read().decode().split())
    stated = f"{next(words)} {next(words)}" if SUBTASKS[0][0].stated else ""
    rules = next(rules for rules, _, _ in SUBTASKS if rules.stated == stated)
    clues: list[Clue] = []
    for _ in range(int(next(words))):
        parts = [next(words) for _ in range(rules.length if rules.gap else 1)]
        guess, black = rules.pegs_of(rules.gap.join(parts)), int(next(words))
        clues.append((guess, black, int(next(words)) if WHITES else 0))
    print(count(rules, clues))


if __name__ == "__main__":
    main()
