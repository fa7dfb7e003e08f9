"""Phone numbers, addresses, versions, codes and citations."""

_STREET = (
    "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Way|Place|Court|Terrace|Parkway"
    "|Plaza|Crescent|Broadway"
)

SHAPES = {
    "international_phone": r"(?<=\+)[0-9]{1,3}(?:[ .-]\(?[0-9]{1,5}\)?){2,5}(?<=[0-9]{2})(?<! 000)",
    "phone": r"(?:1[ .-])?[0-9]{3}(?:\) ?|[ .-])[0-9]{3}[ .-][0-9]{4}\b",
    "local_phone": r"[0-9]{3}-(?![0-9]{2}[05]0)[0-9]{4}\b(?![.,][0-9]|\s?[a-zµμ°%]{1,3}\b(?<!to|or|at))",
    "toll_free_phone": r"1-8[0-9]{2}-[A-Z0-9-]+",
    "leading_zero": r"0[0-9]{2,}(?![.,][0-9])(?:[ -][0-9]{2,})*",
    "dotted_version": r"[0-9]+(?!(?:\.[0-9]{3})+(?![.0-9]))(?:\.[0-9x]+){2,}",
    "ip_address": r"(?:(?:1[0-9]{2}|2[0-5][0-9])\.){3}[0-9]{3}\b",
    "hyphenated_code": r"[0-9]+(?:-[0-9]+){2,}(?![/0-9])",
    "card_number": r"[0-9]{4}(?: [0-9]{4}){3}\b",
    "doi": r"10\.[0-9]{4,5}/\S+",
    "alphanumeric_code": r"[0-9]+(?![Ee][0-9])[A-WYZ]{1,4}[0-9]{2,}\w*",
    "citation": r"(?<=\[)[0-9]{1,3}(?:\s?[,–-]\s?[0-9]{1,3}){0,20}\]",
    "bracketed_citation": r"(?<![$£€¥]\()(?<=\()[0-9]{1,2}(?:,[0-9]{1,2}(?:–[0-9]{1,2})?)*\)(?!%)",
    "degrees_of_freedom": r"(?<=\b[Ft]\()[0-9.]+(?:, ?[0-9.]+)?\)",
    "aperture": r"(?<=\b[fFƒ]/)[0-9.]+",
    "drivetrain": r"4[x×][24]s?\b(?!\s?(?:in|ft|feet|foot|[cm]?m|inch|inches)\b|[\"'.][0-9]?\s?x|\")",
    "combination": r"[0-9]-?(?:in|on|v)-?[0-9]\b(?![.,]?[0-9])(?<![0-9]-in-[2-9])",
    "street_address": rf"[0-9]{{1,5}}(?:-[0-9]+)?(?: (?:[A-Z][\w.']*|[0-9]+[a-z]{{2}})){{1,3}} (?:{_STREET})\b",
    "zip_code": r"(?<=, [A-Z]{2} )[0-9]{5}(?:-[0-9]{4})?\b",
    "mobile_network": r"(?<![$£€.])[2-6]G\b",
    "filing": r"(?:10-[KQ]|8-K|20-F|401\s?\(?[kK]\b\)?|403\(b\)|501\(c\)(?:\(?[0-9]\)?)?)",
    "list_marker": r"(?<![^\n])[0-9]{1,2}[.)](?=\s+[A-Za-z]|$)",
}
