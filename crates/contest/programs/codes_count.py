from codes_rules import REPEATS, WHITES, Rules

# A guess, its black pegs and its white pegs.
Clue = tuple[list[str], int, int]
# The black pegs that each clue still needs, and the secret's pegs of each colour.
State = tuple[tuple[int, ...], tuple[int, ...]]


def shared(guess: list[int], secret: tuple[int, ...]) -> int:
    """Black plus white, from the pegs of each colour in the two codes."""
    return sum(min(asked, held) for asked, held in zip(guess, secret))


def count(rules: Rules, clues: list[Clue]) -> int:
    """Fills in the secret from the left, and merges the beginnings that act alike."""
    colours = rules.colours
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
    for place in range(rules.length):
        left = rules.length - place - 1
        after: dict[State, int] = {}
        possible: dict[tuple[int, ...], bool] = {}
        for (needs, held), ways in states.items():
            for index, colour in enumerate(colours):
                if held[index] and not REPEATS:
                    continue
                if place == 0 and colour == rules.not_first:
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
