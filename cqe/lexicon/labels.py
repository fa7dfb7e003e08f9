"""Words after which a number names or ranks something, and words after which it measures."""

from cqe.lexicon.inflection import noun_forms

# A number after one of these is a label: "Figure 3", "type 2", "exit 436".
LABELS = noun_forms(
    """figure fig table section subsection chapter appendix annex exhibit schedule article paragraph
    clause page footnote equation eq eqn ref reference scheme theorem lemma algorithm
    volume vol issue edition episode version ver release build patch iso iec ieee rfc asc asu ifrs ias
    topic route highway interstate motorway exit junction gate platform terminal pier flight
    room suite apartment apt flat row seat aisle ward district zone sector precinct
    sku zip postcode pin isbn issn id ext extension tel phone fax invoice ticket serial code
    stage grade phase tier type category class level rank gen generation mark model series channel
    no nos number step part item note rule act title group arm case patient subject sample site
    experiment study trial test question problem exercise example option unit line lane lot
    day week month year season round game match lap hole leg quarter period cycle wave visit session
    chromosome exon intron codon position factor day"""
) | {"#", "№", "§", "§§", "p.", "pp", "pp.", "v", "v.", "top", "bottom", "fiscal", "fy"}

# These labels are ordinary nouns too, so a count may follow: "in each group 5 rats died".
ORDINARY_LABELS = noun_forms(
    """table page room seat row flight ticket phone code stage class level rank mark model series
    number step part item note rule act title group arm case patient subject sample site experiment
    study trial test question problem exercise example option unit line lane lot day week month year
    season round game match lap hole leg quarter period cycle wave visit session position factor
    volume issue release build patch district zone sector generation grade phase schedule ward"""
) | {"top", "bottom"}

# Capitalised, but what follows is a reading and no part of a name: "pH 7.4", "HR 72".
READINGS = frozenset(
    """ph bmi hr rr or ci sd se sem iqr auc bp sbp dbp map wbc rbc hb hgb hct plt inr ast alt alp ggt
    bun cr gfr egfr crp esr tsh psa ldl hdl a1c hba1c spo2 sao2 fio2 gcs na cl k mg ca co2 hco3 iq gpa
    spf upf eps pe ppv npv aor ahr irr icc ebitda ebit gdp cpi pmi temp pulse age aged mean median
    total qty price score range rating magnitude n p r""".split()
)
