"""Reads one amount around each number: `[sign] [currency] number [scale] [unit]`."""

from cqe.amounts.currencies import read_leading_currency, read_money_tail
from cqe.amounts.signs import read_sign
from cqe.amounts.units import read_trailing_unit
from cqe.mention import Mention
from cqe.numbers.numeral import Form, Numeral
from cqe.settings import Settings
from cqe.text.sentences import Sentence


def read_amounts(sentence: Sentence, numerals: list[Numeral], settings: Settings) -> list[Mention]:
    mentions: list[Mention] = []
    for numeral in numerals:
        floor = mentions[-1].stop if mentions else 0
        # The "2" of "m2" and the "100" of "per 100 g" belong to the unit before.
        if numeral.first < floor:
            continue
        first, stop = numeral.first, numeral.stop
        rules = [numeral.form.value]
        mention = Mention(numeral, first, stop, first, stop, numeral.value, numeral.scale, rules)
        has_currency = read_leading_currency(sentence, mention, floor, settings)
        read_sign(sentence, mention, floor)
        if has_currency:
            read_money_tail(sentence, mention, settings)
        else:
            read_trailing_unit(sentence, mention, settings)
        if numeral.form is Form.MAGNITUDE:
            mention.other_end = mention.amount * 10
        mentions.append(mention)
    return mentions
