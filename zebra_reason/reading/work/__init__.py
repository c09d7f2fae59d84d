"""A learner's written reasoning: its lines, the moves in each, and what each move claims."""
