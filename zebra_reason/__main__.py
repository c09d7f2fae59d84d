"""The program's entry, for `zebra-reason` and `python -m zebra_reason`."""

import atexit
import gc


def main() -> None:
    # Collecting among freshly imported modules, and again on the way out, takes an eighth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)

    from zebra_reason import cli

    cli.main()


if __name__ == "__main__":
    main()
