"""Stage 6: the rules that need the parse: noun units, ages, rates, shared units and bounds."""
