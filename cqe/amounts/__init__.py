"""Stage 4: the grammar of amounts. It joins numbers to signs, known units and each other.

Nothing here uses the parse, so "$300-$350 million" never depends on a statistical model.
"""
