"""The views that are HTML: the walk-through page, games, sheets to print, and a notebook's display."""
