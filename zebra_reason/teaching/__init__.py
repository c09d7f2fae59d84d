"""Hints, lessons and fresh puzzles."""
