"""Many puzzles at once, in processes of their own."""
