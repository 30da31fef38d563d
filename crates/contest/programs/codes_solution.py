"""Counts the codes that fit every clue."""

import sys

from codes_count import GAP, LENGTH, WHITES, Clue, count, pegs_of


def main() -> None:
    words = iter(sys.stdin.buffer.read().decode().split())
    clues: list[Clue] = []
    for _ in range(int(next(words))):
        written = GAP.join(next(words) for _ in range(LENGTH if GAP else 1))
        guess, black = pegs_of(written), int(next(words))
        clues.append((guess, black, int(next(words)) if WHITES else 0))
    print(count(clues))


if __name__ == "__main__":
    main()
