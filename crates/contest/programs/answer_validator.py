"""Holds an answer file to the format. Exit status 42 means that it is valid."""

import re
import sys

ANSWER = "[0-9]+"

if __name__ == "__main__":
    text = sys.stdin.buffer.read().decode(errors="replace")
    sys.exit(42 if re.fullmatch(f"({ANSWER})\n", text) else 43)
