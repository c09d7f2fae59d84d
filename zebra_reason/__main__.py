"""The program's entry, for `zebra-reason` and `python -m zebra_reason`."""

import atexit
import gc
import sys

_INTERRUPTED = 130


def main() -> None:
    # Collecting among freshly imported modules, and again on the way out, takes an eighth of a short run.
    # A still higher threshold would make the pauses of the app longer than its hints.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    try:
        from zebra_reason import cli

        cli.main()
    except KeyboardInterrupt:  # While the commands are still loading.
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
