"""Distils the tagger-parser from a large spaCy pipeline."""
