"""Marks as people type them: `Orca != January, February`, `Orca is not Jan`, `Ann = 14`."""
