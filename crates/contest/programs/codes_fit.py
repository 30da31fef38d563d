from codes_count import Clue
from codes_rules import REPEATS, WHITES, Rules


def fits(rules: Rules, code: list[str], clues: list[Clue]) -> bool:
    """Whether `code` could be the secret."""
    if len(code) != rules.length or code[0] == rules.not_first:
        return False
    if not REPEATS and len(set(code)) < len(code):
        return False
    for guess, black, white in clues:
        total = sum(min(code.count(colour), guess.count(colour)) for colour in set(code))
        if sum(a == b for a, b in zip(code, guess)) != black or WHITES and total != black + white:
            return False
    return True


def has_code(rules: Rules, clues: list[Clue]) -> bool:
    """Meets in the middle, for each possible number of pegs of each colour."""
    # The black pegs of each clue, then the pegs of each colour, are packed into one integer. The
    # top bit of each field is spare, and shows whether a subtraction went below zero.
    width = rules.length.bit_length() + 1
    colours = rules.colours if WHITES or not REPEATS else []

    def pack(fields: list[int]) -> int:
        return sum(field << width * index for index, field in enumerate(fields))

    def step(place: int, colour: str) -> int:
        hits = [int(guess[place] == colour) for guess, _, _ in clues]
        return pack(hits + [int(other == colour) for other in colours])

    spare = pack([1 << width - 1] * (len(clues) + len(colours)))
    steps = [
        {step(place, colour) for colour in rules.colours if place or colour != rules.not_first}
        for place in range(rules.length)
    ]

    def sums(half: list[set[int]], target: int) -> set[int]:
        found, room = {0}, target + spare
        for choices in half:
            found = {a + b for a in found for b in choices if (room - a - b) & spare == spare}
        return found

    def search(held: list[int], left: int, needs: list[int]) -> bool:
        """`needs` has the black plus white that each clue still needs from the `left` pegs."""
        if not all(0 <= need <= left for need in needs):
            return False
        if len(held) == len(colours):
            if colours and left:
                return False
            target, middle = pack([black for _, black, _ in clues] + held), rules.length // 2
            ends = sums(steps[middle:], target)
            return any(target - start in ends for start in sums(steps[:middle], target))
        asked = [guess.count(colours[len(held)]) for guess, _, _ in clues]
        return any(
            search([*held, pegs], left - pegs, [n - min(a, pegs) for n, a in zip(needs, asked)])
            for pegs in range((left if REPEATS else min(left, 1)) + 1)
        )

    return search([], rules.length, [black + white for _, black, white in clues if WHITES])
