"""Stage 1: sentences and tokens, as offsets into the unaltered text."""
