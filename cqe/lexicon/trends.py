"""The words that report a move, by direction."""

from cqe.lexicon import phrase_set, word_set
from cqe.lexicon.inflection import noun_forms, verb_forms
from cqe.results import Trend


def _by_direction(up: frozenset[str], down: frozenset[str]) -> dict[str, Trend]:
    return dict.fromkeys(up, Trend.UP) | dict.fromkeys(down, Trend.DOWN)


# A number straight after one of these is the size of the move: "rose 2%".
MOVING_VERBS = _by_direction(
    verb_forms(
        """rise increase climb jump surge soar grow rally spike leap rocket skyrocket swell balloon
        rebound appreciate strengthen expand"""
    ),
    verb_forms(
        """fall decrease decline slide slip plunge plummet tumble sink slump dip shrink dive retreat
        contract depreciate weaken tank dwindle skid sag crater"""
    ),
)

# These also take ordinary objects ("add 2 cups", "raised $7m", "lost 3 games"), so they need "by",
# "to", or a unit in which prices move.
CHANGING_VERBS = _by_direction(
    verb_forms(
        """gain add advance raise lift boost hike improve widen double triple quadruple accelerate
        firm recover extend upgrade escalate elevate pop bounce warm heat"""
    ),
    verb_forms(
        """drop lose shed cut reduce lower slash trim ease narrow halve slow decelerate taper
        diminish crash collapse soften downgrade shorten cool moderate"""
    ),
)
# Among them, those whose object may also be money or weight: "gained $2", "lost 5 kg".
GAINING_VERBS = verb_forms("gain drop lose shed")
# Those whose "to" may name a place or a rival: "added salt to 2 cups", "lost to 3 teams".
DIRECTED_VERBS = verb_forms("add lose extend expand")

TREND_VERBS = CHANGING_VERBS | MOVING_VERBS

PARTICLES = _by_direction(
    frozenset({"up", "upward", "upwards", "higher", "↑", "▲"}),
    frozenset({"down", "downward", "downwards", "lower", "↓", "▼"}),
)
# With these, "up" is no trend: "make up 5%", "set up 3 tents", "put down $500".
PHRASAL_VERBS = verb_forms(
    """make set take give pick rack sign open line put round use eat sum add end snap buy free hold
    break shut lay turn write chalk clock build split fill wrap back bring cut pay hand track
    knock"""
)

# Market reports' verbs of two words, which move only prices: "gave up 4%", "put on 31p".
PRICE_PHRASES = _by_direction(
    frozenset(f"{verb} on" for verb in verb_forms("put tack")),
    frozenset(f"{verb} {word}" for verb in verb_forms("give") for word in ("up", "back")),
)

# "a 3% drop", "an increase of $5".
MOVE_NOUNS = _by_direction(
    noun_forms(
        """increase rise jump surge growth hike boost improvement uptick upturn raise spike rally
        advance expansion appreciation climb leap increment uplift bump rebound"""
    ),
    noun_forms(
        """decrease fall drop decline reduction cut dip slump plunge slide contraction downturn
        depreciation shrinkage tumble decrement"""
    ),
)
# A "loss of $5m" is a level of profit, but a "loss of 5%" or "of 5 kg" is a move.
GAIN_NOUNS = _by_direction(noun_forms("gain"), noun_forms("loss"))

# After a value: "5% higher", "3 points lower".
COMPARATIVES = PARTICLES | _by_direction(
    word_set("more greater larger bigger stronger warmer hotter"),
    word_set("less fewer smaller weaker cheaper colder cooler off"),
)

# Verbs of motion with no direction of their own: "went from 5 to 7", "edged up to 5".
NEUTRAL_VERBS = verb_forms(
    "go move change shift swing edge inch tick creep shoot revise adjust switch push drive come"
)
SPANNING_VERBS = verb_forms("range vary span last run extend stretch age cost")
# "rose 2% to close at 58": the value after these is still the end of the move.
ARRIVING_VERBS = verb_forms("close end finish settle trade reach hit stand total")

# The units in which prices and rates move.
MOVE_UNITS = phrase_set(
    "percentage | percentage point | basis point | point | cent | penny | sen | paisa | kobo"
)
