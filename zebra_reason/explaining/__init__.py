"""From a proof to its words: steps, chapters and their summaries."""
