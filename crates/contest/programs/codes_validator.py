"""Holds a test to the format, to the byte. Exit status 42 means that it is valid."""

import sys

from codes_count import GAP, LENGTH, WHITES, Clue, count, pegs_of
from strict import lines_of, number, require

CLUES = (1, 8)


def main() -> None:
    first, *lines = lines_of(sys.stdin.buffer.read())
    height = 3 if WHITES else 2
    require(len(lines) == height * number(first, *CLUES), "wrong number of lines")
    clues: list[Clue] = []
    for top in range(0, len(lines), height):
        guess = pegs_of(lines[top])
        require(len(guess) == LENGTH and GAP.join(guess) == lines[top], "not a guess")
        black = number(lines[top + 1], 0, LENGTH)
        white = number(lines[top + 2], 0, LENGTH - black) if WHITES else 0
        clues.append((guess, black, white))
    require(count(clues) > 0, "no code fits")
    sys.exit(42)


if __name__ == "__main__":
    main()
