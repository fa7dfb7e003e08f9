"""Words whose full stop belongs to them and so need not end a sentence."""

from cqe.lexicon import word_set

# A name or a number follows these, so they never end a sentence.
LEADING_ABBREVIATIONS = word_set(
    """Mr Mrs Ms Dr Prof St Mt Gen Gov Sen Rep Rev Lt Col Sgt Capt Messrs vs approx Approx ca cf Fig
    Figs fig figs Eq Eqs eq Ref Refs No Nos Vol vol Sec Ch Art Rs Tab freq avg Max Min"""
)

ABBREVIATIONS = LEADING_ABBREVIATIONS | word_set(
    """Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec jan feb aug sept oct nov Inc Corp Co Ltd
    Bros Jr Sr Ave Blvd Dept Calif etc al est inc corp co ltd"""
)
