"""Holds a test to the format, to the byte. Exit status 42 means that it is valid.

An argument is the number of the subtask whose limits the test must keep to.
"""

import sys

from strict import lines_of, number, require

# The numbers of rows and of columns that each subtask allows.
SUBTASKS = [
    (range(1, 1001), range(1, 1001)),
]


def main() -> None:
    first, *lines = lines_of(sys.stdin.buffer.read())
    size = first.split(" ")
    require(len(size) == 2, "the first line must hold the rows and the columns")
    rows, cols = number(size[0], 1, 10**8), number(size[1], 1, 10**8)
    subtasks = [SUBTASKS[int(word) - 1] for word in sys.argv[1:]] or SUBTASKS
    is_allowed = any(rows in heights and cols in widths for heights, widths in subtasks)
    require(is_allowed, "the size is out of range")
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
