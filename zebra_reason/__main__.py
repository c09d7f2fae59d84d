"""`python -m zebra_reason`."""

from zebra_reason.cli import main

if __name__ == "__main__":
    main()
