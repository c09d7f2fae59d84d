"""First stage: from pasted text to passages and sentences."""
