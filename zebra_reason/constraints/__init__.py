"""A puzzle in numbers: its clues as constraints on candidate sets, and a plain search for solutions."""
