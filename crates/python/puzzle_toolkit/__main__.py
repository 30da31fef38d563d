"""The `toolkit` command."""

import signal
import sys

from . import _engine


def main() -> None:
    # The command handles Ctrl-C itself, unless that was ignored before Python started.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_engine.command(["toolkit", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
