"""From a puzzle to its trace: the engine is run to a verdict, and its proof is told."""
