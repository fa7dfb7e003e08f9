"""Scores responses against labelled cases."""
