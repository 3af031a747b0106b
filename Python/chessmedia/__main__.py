"""The pgn2gif command, which lives in the same library as the module's functions."""

import ctypes
import os
import signal
import sys

from ._library import library


def main() -> int:
    # The command cleans up after Ctrl-C and then lets the signal end it, which Python's handler would prevent.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    words = [os.fsencode(word) for word in sys.argv[1:]]
    return int(library.pgn2gif_main(len(words), (ctypes.c_char_p * len(words))(*words)))


if __name__ == "__main__":
    sys.exit(main())
