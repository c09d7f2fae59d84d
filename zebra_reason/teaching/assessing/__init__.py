"""Telling an author what is wrong with a puzzle, or spare in it."""
