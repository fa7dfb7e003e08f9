"""Words that never make a concept, or that point past themselves to one."""

from cqe.lexicon import word_set
from cqe.lexicon.calendar import MONTHS, WEEKDAYS
from cqe.lexicon.inflection import noun_forms, verb_forms

STOP_WORDS = word_set(
    """other such same own more most many much several few various latter respective
    respectively whole just only also very really even about around approximately nearly whichever
    whatever sub then now"""
)

# Contractions that have lost their apostrophe, which a tagger takes for nouns.
_BARE_CONTRACTIONS = word_set("thats theres heres whats hes shes theyre youre weve theyve ive im")

# Tagged as nouns, but they name nothing.
EMPTY_NOUNS = _BARE_CONTRACTIONS | word_set(
    "something anything nothing everything someone anyone everyone nobody somebody anybody"
)

# When something happened is not what it is about.
TIME_NOUNS = (
    noun_forms(
        """year month week day hour minute quarter decade century season morning afternoon evening
        night weekend period half session date"""
    )
    | MONTHS
    | WEEKDAYS
    | {
        "yesterday",
        "today",
        "tomorrow",
        "tonight",
        "fiscal",
        "spring",
        "summer",
        "autumn",
        "winter",
    }
)

# "a total of $200 million" is about whatever the total is of.
MEASURE_NOUNS = noun_forms(
    """total average maximum minimum mean median high low peak close sum range excess tune
    equivalent lot factor margin order number amount figure level rest top course space age"""
)

# The subject of these owns what the quantity measures: "The phone has 64GB of storage".
OWNING_VERBS = verb_forms(
    "have hold offer contain include feature pack boast use need require weigh produce provide"
)

# "a 37 m long skeleton" is about the skeleton.
EXTENTS = word_set("strong long tall high wide deep thick old")

# Their subject only tells the news: "..., said the minister".
REPORTING_VERBS = verb_forms("say tell report add note warn write announce reveal show suggest")
