"""The ways to draw a puzzle's marks: against the houses, in one of two layouts, or as the staircase grid.

A layout gives one line at a time, since only a small part of a large grid is ever in view.
"""
