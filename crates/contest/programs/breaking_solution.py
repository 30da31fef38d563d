"""Always guesses the first code that fits every answer so far."""

import itertools
import sys

from codes_rules import REPEATS, SUBTASKS, WHITES

Code = tuple[str, ...]


def score(secret: Code, guess: Code) -> list[int]:
    black = sum(held == asked for held, asked in zip(secret, guess))
    shared = sum(min(secret.count(peg), guess.count(peg)) for peg in set(guess))
    return [black, shared - black] if WHITES else [black]


def main() -> None:
    stated = sys.stdin.buffer.readline().decode().strip()
    rules = next(rules for rules, _, _ in SUBTASKS if rules.stated == stated)
    clues: list[tuple[Code, list[int]]] = []
    for code in itertools.product(rules.colours, repeat=rules.length):
        if code[0] == rules.not_first or not (REPEATS or len(set(code)) == len(code)):
            continue
        if all(score(code, guess) == answer for guess, answer in clues):
            sys.stdout.buffer.write(f"{rules.gap.join(code)}\n".encode())
            sys.stdout.buffer.flush()
            answer = [int(word) for word in sys.stdin.buffer.readline().split()]
            if not answer or answer[0] == rules.length:
                return
            clues.append((code, answer))


if __name__ == "__main__":
    main()
