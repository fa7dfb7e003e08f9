"""Stage 6: the rules that need the parse: noun units, ages, shared units, bounds and trends."""
