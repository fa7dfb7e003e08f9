"""The value dictionary: number words, scales and fractions."""

_BELOW_TWENTY = """zero one two three four five six seven eight nine ten eleven twelve thirteen
fourteen fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()

SMALL_NUMBERS = {word: value for value, word in enumerate(_BELOW_TWENTY)}
TENS = {word: value * 10 for value, word in enumerate(_TENS, start=2)} | {"fourty": 40}

SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "lac": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
    "quadrillion": 10**15,
    "quintillion": 10**18,
}

# Short scales that are never a unit. Case matters: "mN" is a force.
SHORT_SCALES = {
    spelling: SCALES[name]
    for name, spellings in {
        "thousand": "k",
        "million": "mn Mn MN mln Mln mio Mio",
        "crore": "cr Cr",
        "billion": "bn Bn BN bln Bln bil",
        "trillion": "tn Tn trn tln",
    }.items()
    for spelling in spellings.split()
}

# These are scales only beside a currency, in any case: "$5m", "€2B", "$40MM".
MONEY_SCALES = {
    spelling: SCALES[name]
    for name, spellings in {
        "thousand": "k grand",
        "million": "m mm mil mill",
        "billion": "b bill",
        "trillion": "t tr",
    }.items()
    for spelling in spellings.split()
}

_ORDINALS = "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
DENOMINATORS = {word: value for value, word in enumerate(_ORDINALS, start=3)} | {
    "half": 2,
    "halve": 2,
    "quarter": 4,
    "sixteenth": 16,
    "twentieth": 20,
    "hundredth": 100,
    "thousandth": 10**3,
    "millionth": 10**6,
    "billionth": 10**9,
}

# One word for a number of times.
MULTIPLES = {"twice": 2, "thrice": 3} | {
    f"{word}fold": value for word, value in (SMALL_NUMBERS | TENS | SCALES).items() if value > 1
}

# "thousands of": from the scale to ten times it.
MAGNITUDES = {f"{word}s": value for word, value in SCALES.items()} | {"tens": 10}
