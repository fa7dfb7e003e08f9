"""Words after which a number names or ranks something, and words after which it measures."""

from cqe.lexicon import word_set
from cqe.lexicon.inflection import noun_forms

# Labels that are ordinary nouns too, so that a count may follow: "in each group 5 rats died".
ORDINARY_LABELS = noun_forms(
    """table page room seat row column flight ticket phone code stage class level rank mark model
    series number step part item note rule act title group arm case patient subject sample site
    experiment study trial test question problem exercise example option unit line lane lot day
    week month year season round game match lap hole leg quarter period cycle wave visit session
    position factor volume issue release build patch district zone sector generation grade phase
    schedule ward court axis bed core complex compound fraction cluster layer station size
    element log call dial beta incident observer rater reader examiner participant respondent"""
) | {"top", "bottom"}

# A mark may come between these and their number: "No. 5", "SKU: 4471".
CODE_LABELS = word_set("no p pp v fig sku zip id isbn issn ref tel fax ext pin postcode")

# A number after one of these is a label: "Figure 3", "type 2", "exit 436".
LABELS = (
    ORDINARY_LABELS
    | CODE_LABELS
    | noun_forms(
        """figure fig section subsection chapter appendix annex exhibit article paragraph clause
        footnote equation eq eqn ref reference scheme theorem lemma algorithm vol edition episode
        version ver topic route highway interstate motorway exit junction gate platform terminal
        pier suite apartment apt aisle precinct extension invoice serial tier type category gen
        channel chromosome exon intron codon"""
    )
    | word_set("# № § nos iso iec ieee rfc asc asu ifrs ias fiscal fy numbered")
)

# Families of numbered names, for text in which no capital gives them away.
NUMBERED_NAMES = word_set(
    """s&p sp ftse dax cac stoxx nikkei nasdaq russell asx nifty ibex fortune forbes windows ios
    android iphone ipad galaxy pixel playstation xbox boeing airbus apollo formula covid"""
)

# Capitalised, but what follows is a reading and no part of a name: "pH 7.4", "HR 72".
READINGS = word_set(
    """ph bmi hr rr or ci sd se sem iqr auc bp sbp dbp map wbc rbc hb hgb hct plt inr ast alt alp
    ggt bun cr gfr egfr crp esr tsh psa ldl hdl a1c hba1c spo2 sao2 fio2 gcs na cl k mg ca co2 hco3
    iq gpa spf upf eps pe ppv npv aor ahr irr icc ebitda ebit gdp cpi pmi temp pulse age aged ages
    mean median total qty price score range rating magnitude mach"""
)
