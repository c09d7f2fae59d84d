"""From text to a puzzle."""
