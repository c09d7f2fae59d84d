"""The rule engine: the fact base, the matcher, the agenda and the guess stack."""
