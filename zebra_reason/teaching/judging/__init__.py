"""Marking a learner's reasons: written out line by line, or picked on the board."""
