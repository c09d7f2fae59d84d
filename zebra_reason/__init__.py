"""Solve zebra and logic-grid puzzles the way a person does, and show the reasoning."""
