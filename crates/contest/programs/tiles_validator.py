"""Holds a test to the format, to the byte. Exit status 42 means that it is valid."""

import sys

from strict import lines_of, number, require

ROWS = (1, 1000)
COLS = (1, 1000)


def main() -> None:
    first, *lines = lines_of(sys.stdin.buffer.read())
    size = first.split(" ")
    require(len(size) == 2, "the first line must hold the rows and the columns")
    rows, cols = number(size[0], *ROWS), number(size[1], *COLS)
    require(len(lines) == rows, "wrong number of rows")
    seen = bytearray(rows * cols)
    for line in lines:
        words = line.split(" ")
        require(len(words) == cols, "wrong number of cells in a row")
        for word in words:
            seen[number(word, 0, rows * cols - 1)] = 1
    require(all(seen), "a tile is there twice")
    sys.exit(42)


if __name__ == "__main__":
    main()
