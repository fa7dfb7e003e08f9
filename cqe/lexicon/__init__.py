"""The word lists of the rules. Each word is stored once, in the module named for its job."""
