"""The bundled puzzles: each file is one set of clues, and so one set of rules."""
