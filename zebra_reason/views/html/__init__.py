"""The views that are HTML: the walk-through page, worksheets, and a notebook's display."""
