"""Correcting a reading by answering questions: the lists first, and then each sentence that is in doubt."""
