"""English inflection, so that word lists hold each word once and nouns can be lemmatised."""

import re

from cqe.lexicon import word_set

_IRREGULAR_VERBS = {
    "rise": "rose risen",
    "fall": "fell fallen",
    "grow": "grew grown",
    "sink": "sank sunk",
    "shrink": "shrank shrunk",
    "slide": "slid",
    "lose": "lost",
    "swell": "swollen",
    "leap": "leapt",
    "dive": "dove",
    "go": "goes went gone",
    "shoot": "shot",
    "swing": "swung",
    "creep": "crept",
    "come": "came",
    "bring": "brought",
    "have": "has had",
    "hold": "held",
    "take": "took taken",
    "make": "made",
    "get": "got",
    "give": "gave given",
    "sell": "sold",
    "buy": "bought",
    "pay": "paid",
    "say": "said",
    "tell": "told",
    "find": "found",
    "run": "ran",
}

_IRREGULAR_PLURALS = dict(
    pair.split(":")
    for pair in """people:person children:child men:man women:woman feet:foot teeth:tooth mice:mouse
    geese:goose oxen:ox dice:die lives:life wives:wife knives:knife leaves:leaf loaves:loaf
    halves:half calves:calf shelves:shelf wolves:wolf thieves:thief scarves:scarf hooves:hoof
    criteria:criterion phenomena:phenomenon bacteria:bacterium indices:index vertices:vertex
    matrices:matrix analyses:analysis crises:crisis diagnoses:diagnosis hypotheses:hypothesis
    theses:thesis metastases:metastasis stenoses:stenosis prostheses:prosthesis axes:axis
    nuclei:nucleus stimuli:stimulus fungi:fungus loci:locus foci:focus larvae:larva
    vertebrae:vertebra spectra:spectrum quizzes:quiz gases:gas lenses:lens biases:bias""".split()
)
_UNCHANGED_PLURALS = word_set("series species news means headquarters crossroads barracks")
_ENDS_IN_E = word_set(
    """movie cookie calorie brownie smoothie rookie zombie selfie hoodie goalie veggie birdie sortie
    prairie beanie shoe toe canoe oboe foe ache headache niche cache quiche avalanche tranche use
    abuse excuse fuse cause clause pause house spouse blouse"""
)
_DROPS_ES = re.compile(r"(?:ss|x|zz|tz|ch|sh|[^aeiou]o|[^aeiou]us)es$")
_IRREGULAR_ADJECTIVES = {"best": "good", "better": "good", "worst": "bad", "worse": "bad"} | {
    word: word for word in ("elder", "eldest", "upper", "inner", "outer", "former", "latter")
}
_ADJECTIVES_IN_E = word_set("large wide late close safe simple rare huge fine nice dense pure")


def verb_forms(verbs: str) -> frozenset[str]:
    """Every form of each verb. A few impossible ones, like "droped", do no harm."""
    forms = set()
    for verb in verbs.split():
        stems = {verb.removesuffix("e"), verb + verb[-1]}
        forms |= {verb, f"{verb}s", f"{verb}es", *_IRREGULAR_VERBS.get(verb, "").split()}
        forms |= {stem + ending for stem in stems for ending in ("ed", "ing")}
        if verb.endswith("y"):
            forms |= {f"{verb[:-1]}ies", f"{verb[:-1]}ied"}
    return frozenset(forms)


def noun_forms(nouns: str) -> frozenset[str]:
    return frozenset(form for noun in nouns.split() for form in (noun, _plural(noun)))


def _plural(noun: str) -> str:
    if noun.endswith(("s", "x", "ch", "sh")):
        return f"{noun}es"
    return f"{noun[:-1]}ies" if noun[-1] == "y" and noun[-2] not in "aeiou" else f"{noun}s"


def looks_plural(word: str) -> bool:
    if word in _IRREGULAR_PLURALS or word.endswith(("children", "people")):
        return True
    return len(word) > 2 and word[-1] == "s" and word[-2] not in "sui" and word not in _NOT_PLURALS


_NOT_PLURALS = word_set("was has its does whereas perhaps besides towards always vs")


def singular(noun: str) -> str:
    if noun in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[noun]
    if noun.endswith(("children", "people")):
        return noun.removesuffix("ren").replace("people", "person")
    if noun.endswith("men") and not noun.endswith(("imen", "omen", "amen", "umen")):
        return f"{noun[:-3]}man"
    if noun in _UNCHANGED_PLURALS or len(noun) < 2:
        return noun
    if not noun.endswith("s") or noun.endswith(("ss", "sis", "us")):
        return noun
    if noun[:-1] in _ENDS_IN_E:
        return noun[:-1]
    if noun.endswith("ies") and len(noun) > 4:
        return f"{noun[:-3]}y"
    return noun[:-2] if _DROPS_ES.search(noun) else noun[:-1]


def positive(adjective: str) -> str:
    """The plain form of a comparative or superlative: "largest" is "large"."""
    stem = re.sub(r"(?:er|est)$", "", adjective)
    if adjective in _IRREGULAR_ADJECTIVES or stem == adjective or len(stem) < 3:
        return _IRREGULAR_ADJECTIVES.get(adjective, adjective)
    if f"{stem}e" in _ADJECTIVES_IN_E:
        return f"{stem}e"
    if stem[-1] == "i":
        return f"{stem[:-1]}y"
    return stem[:-1] if stem[-1] == stem[-2] and stem[-1] in "gtnmd" else stem
