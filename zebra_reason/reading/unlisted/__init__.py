"""Categories that a puzzle does not list outright: in the sentences of its story, or only in its clues."""
