"""From a puzzle to a trace: run the rules, keep the steps that matter, and put them into words."""
