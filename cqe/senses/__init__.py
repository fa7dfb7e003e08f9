"""Chooses the sense of an ambiguous spelling, such as "pounds" or "m", from the words around it."""

from cqe.senses.classifier import SenseClassifier, load_classifier

__all__ = ["SenseClassifier", "load_classifier"]
