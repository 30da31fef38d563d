"""Counts the codes that fit every clue."""

import sys

from codes_count import WHITES, Clue, count


def main() -> None:
    words = iter(sys.stdin.buffer.read().decode().split())
    clues: list[Clue] = []
    for _ in range(int(next(words))):
        guess, black = next(words), int(next(words))
        clues.append((guess, black, int(next(words)) if WHITES else 0))
    print(count(clues))


if __name__ == "__main__":
    main()
