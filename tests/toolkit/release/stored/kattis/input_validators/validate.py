"""Holds a test to the format, to the byte. Exit status 42 means that it is valid."""

import sys

LENGTH = 3
COLOURS = "RGB"
REPEATS = True
WHITES = True

# A guess, its black pegs and its white pegs.
Clue = tuple[str, int, int]
# The black pegs that each clue still needs, and the secret's pegs of each colour.
State = tuple[tuple[int, ...], tuple[int, ...]]


def shared(guess: list[int], secret: tuple[int, ...]) -> int:
    """Black plus white, from the pegs of each colour in the two codes."""
    return sum(min(asked, held) for asked, held in zip(guess, secret))


def count(clues: list[Clue]) -> int:
    """Fills in the secret from the left, and merges the beginnings that act alike."""
    colours = COLOURS
    totals = [
        ([guess.count(colour) for colour in colours], black + white)
        for guess, black, white in clues
        if WHITES
    ]
    # Pegs beyond what any guess asks for change no answer, and need not be counted.
    most = [
        max((asked[index] for asked, _ in totals), default=0) if REPEATS else 1
        for index in range(len(colours))
    ]
    start = (tuple(black for _, black, _ in clues), (0,) * len(colours))
    states: dict[State, int] = {start: 1}
    for place in range(LENGTH):
        left = LENGTH - place - 1
        after: dict[State, int] = {}
        possible: dict[tuple[int, ...], bool] = {}
        for (needs, held), ways in states.items():
            for index, colour in enumerate(colours):
                if held[index] and not REPEATS:
                    continue
                pegs = min(held[index] + 1, most[index])
                now = (*held[:index], pegs, *held[index + 1 :])
                if now not in possible:
                    gaps = [total - shared(asked, now) for asked, total in totals]
                    possible[now] = all(0 <= gap <= left for gap in gaps)
                if not possible[now]:
                    continue
                hits = (guess[place] == colour for guess, _, _ in clues)
                rest = tuple(need - hit for need, hit in zip(needs, hits))
                if all(0 <= need <= left for need in rest):
                    after[rest, now] = after.get((rest, now), 0) + ways
        states = after
    return sum(states.values())


def require(holds: bool, fault: str) -> None:
    """Rejects the input, with the status that the package format gives to that."""
    if not holds:
        print(fault)
        raise SystemExit(43)


def lines_of(data: bytes) -> list[str]:
    require(data.endswith(b"\n"), "the last line must end in a line feed")
    return data.decode(errors="replace").split("\n")[:-1]


def number(word: str, least: int, most: int) -> int:
    is_plain = word.isascii() and word.isdigit() and (word == "0" or word[0] != "0")
    if not (is_plain and len(word) < 10 and least <= int(word) <= most):
        require(False, f"expected a number from {least} to {most}, not {word[:20]!a}")
    return int(word)


CLUES = (1, 4)


def main() -> None:
    first, *lines = lines_of(sys.stdin.buffer.read())
    height = 3 if WHITES else 2
    require(len(lines) == height * number(first, *CLUES), "wrong number of lines")
    clues: list[Clue] = []
    for top in range(0, len(lines), height):
        guess = lines[top]
        require(len(guess) == LENGTH and set(guess) <= set(COLOURS), "not a guess")
        black = number(lines[top + 1], 0, LENGTH)
        white = number(lines[top + 2], 0, LENGTH - black) if WHITES else 0
        clues.append((guess, black, white))
    require(count(clues) > 0, "no code fits")
    sys.exit(42)


if __name__ == "__main__":
    main()
