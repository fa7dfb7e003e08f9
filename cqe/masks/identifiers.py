"""Phone numbers, addresses, versions, codes and citations."""

_STREET = (
    "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Way|Place|Court|Terrace|Parkway"
    "|Plaza|Crescent|Broadway"
)
_STREET_NAME = r"(?: (?:[A-Z][\w.']{0,30}|[0-9]{1,3}[a-z]{2})){1,3}"
# What shows that "500-1200" is a range after all: decimals, or a short unit.
_MEASURED = r"[.,][0-9]|\s?[a-zµμ°%]{1,3}\b(?<!to|or|at)"
_LENGTH_UNIT = r"""\s?(?:in|ft|feet|foot|[cm]?m|inch|inches)\b|["']"""

SHAPES = {
    # +44 20 7946 0958
    "international_phone": r"(?<=\+)[0-9]{1,3}(?:[ .-]\(?[0-9]{1,5}\)?){2,5}(?<=[0-9]{2})(?<! 000)",
    # (202) 555-0134
    "phone": r"(?:1[ .-])?[0-9]{3}(?:\) ?|[ .-])[0-9]{3}[ .-][0-9]{4}\b",
    # 555-0134
    "local_phone": rf"[0-9]{{3}}-(?![0-9]{{2}}[05]0)[0-9]{{4}}\b(?!{_MEASURED})",
    # 1-800-FLOWERS
    "toll_free_phone": r"1-8[0-9]{2}-[A-Z0-9-]+",
    # 007, 0800 555 111
    "leading_zero": r"0[0-9]{2,}+(?![.,][0-9])(?:[ -][0-9]{2,})*",
    # 3.11.4, but not 1.250.000
    "dotted_version": r"[0-9]++(?!(?:\.[0-9]{3})+(?![.0-9]))(?:\.[0-9x]+){2,}",
    # 192.168.100.200
    "ip_address": r"(?:(?:1[0-9]{2}|2[0-5][0-9])\.){3}[0-9]{3}\b",
    # 978-3-16-148410-0
    "hyphenated_code": r"[0-9]++(?:-[0-9]++){2,}+(?!/)",
    "card_number": r"[0-9]{4}(?: [0-9]{4}){3}\b",
    "doi": r"10\.[0-9]{4,5}/[A-Za-z(]\S+",
    # 24703L202
    "alphanumeric_code": r"[0-9]++(?!E[0-9])[A-WYZ]{1,4}[0-9]{2,}\w*",
    # [14], [3, 5-7]
    "citation": r"(?<=\[)[0-9]{1,3}(?:\s?[,–-]\s?[0-9]{1,3}){0,20}\]",
    # (12), (26,29), but not the accountant's $(12)
    "note": r"(?<![$£€¥]\()(?<=\()[0-9]{1,2}(?:,[0-9]{1,2}(?:–[0-9]{1,2})?){0,20}\)(?!%)",
    # F(1, 24)
    "degrees_of_freedom": r"(?<=\b[Ft]\()[0-9.]+(?:, ?[0-9.]+)?\)",
    # f/1.8
    "aperture": r"(?<=\b[fFƒ]/)[0-9.]+",
    # 4x4, but not 4x4 ft
    "drivetrain": rf"4[x×][24]s?\b(?!{_LENGTH_UNIT})",
    # 2-in-1, 3-on-3, but not the odds 1-in-5
    "combination": r"[0-9]-?(?:in|on|v)-?[0-9]\b(?![.,]?[0-9])(?<![0-9]-in-[2-9])",
    "street_address": rf"[0-9]{{1,5}}(?:-[0-9]{{1,5}})?{_STREET_NAME} (?:{_STREET})\b",
    # Dayton, OH 45402
    "zip_code": r"(?<=, [A-Z]{2} )[0-9]{5}(?:-[0-9]{4})?\b",
    # 5G
    "mobile_network": r"(?<![$£€.])[2-6]G\b",
    "legal_form": r"10-[KQ]\b|8-K\b|20-F\b|401\s?\(?[kK]\b\)?|403\(b\)|501\(c\)(?:\(?[0-9]\)?)?",
    # "1." at the start of a line
    "list_marker": r"(?<![^\n])[0-9]{1,2}[.)](?=\s+[A-Za-z]|$)",
    # "Cons: 1) too loud"
    "inline_list_marker": r"(?:(?<=[a-z][:;])|(?<=[a-z][:;] ))[1-9]\)(?= [A-Za-z])",
}
