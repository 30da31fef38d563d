"""Holds a test to the format, to the byte. Exit status 42 means that it is valid.

An argument is the number of the subtask whose limits the test must keep to.
"""

import sys

from codes_rules import REPEATS, SUBTASKS
from strict import lines_of, require


def main() -> None:
    lines = lines_of(sys.stdin.buffer.read())
    require(len(lines) == 2, "expected the rules and the secret")
    subtasks = [SUBTASKS[int(word) - 1] for word in sys.argv[1:]] or SUBTASKS
    allowed = [rules for rules, _, _ in subtasks if rules.stated == lines[0]]
    require(bool(allowed), "wrong rules")
    rules = allowed[0]
    secret = rules.pegs_of(lines[1])
    is_whole = len(secret) == rules.length and rules.gap.join(secret) == lines[1]
    require(is_whole, "not a code")
    require(REPEATS or len(set(secret)) == len(secret), "a colour is there twice")
    require(secret[0] != rules.not_first, "no secret starts with this colour")
    sys.exit(42)


if __name__ == "__main__":
    main()
