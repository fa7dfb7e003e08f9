"""Gives a sentence its tags and its dependency tree."""

from cqe.syntax.parser import Parser, load_parser

__all__ = ["Parser", "load_parser"]
