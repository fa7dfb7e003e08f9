"""Generates the catalogue's currency and size tables, and checks its UCUM codes."""
