"""Rebuilds the classifier of ambiguous spellings: `make senses`."""
