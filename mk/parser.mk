# Rebuilds the tagger-parser from any folder of text: make parser CORPUS=DIR
# An interrupted run resumes. To start afresh, delete $(PARSER_BUILD).

PARSER_VENV ?= .venv-train
PARSER_BUILD ?= build/parser
PARSER_OUT ?= models/onnx/parser.onnx
# Each is the name of a spaCy pipeline, downloaded if need be, or the path of one.
PARSER_TEACHER ?= en_core_web_trf
PARSER_VECTORS ?= en_core_web_lg
PARSER_BASELINE ?= en_core_web_sm
PARSER_LABEL_FLAGS ?=
PARSER_TRAIN_FLAGS ?=

PARSER_PYTHON := OMP_NUM_THREADS=1 $(PARSER_VENV)/bin/python
fetch_pipeline = test -d "$(1)" || $(PARSER_PYTHON) -m pip show --quiet "$(1)" \
	|| $(PARSER_PYTHON) -m spacy download "$(1)"

.PHONY: parser parser-benchmark

parser: $(PARSER_VENV)/bin/torchrun ## Rebuild the tagger-parser from the .txt files under CORPUS
	@test -d "$(CORPUS)" || { echo "Name a folder of text: make parser CORPUS=DIR" >&2; exit 1; }
	$(call fetch_pipeline,$(PARSER_TEACHER))
	$(call fetch_pipeline,$(PARSER_VECTORS))
	$(PARSER_PYTHON) -m training.parser.label "$(CORPUS)" $(PARSER_BUILD)/parses \
		--teacher "$(PARSER_TEACHER)" $(PARSER_LABEL_FLAGS)
	$(PARSER_PYTHON) -m training.parser.train $(PARSER_BUILD)/parses $(PARSER_BUILD)/checkpoint.pt \
		--vectors "$(PARSER_VECTORS)" $(PARSER_TRAIN_FLAGS)
	$(PARSER_PYTHON) -m training.parser.export $(PARSER_BUILD)/parses $(PARSER_BUILD)/checkpoint.pt \
		$(PARSER_OUT)

parser-benchmark: $(PARSER_VENV)/bin/torchrun ## Compare the parser with spaCy's on the JSON Lines files in TEXTS
	$(call fetch_pipeline,$(PARSER_TEACHER))
	$(call fetch_pipeline,$(PARSER_BASELINE))
	$(PARSER_PYTHON) -m benchmarks.parser $(TEXTS) --model $(PARSER_OUT) \
		--teacher "$(PARSER_TEACHER)" --baseline "$(PARSER_BASELINE)"

# Training has an environment of its own, because spaCy imports torch wherever it finds it.
$(PARSER_VENV)/bin/torchrun:
	python3 -m venv $(PARSER_VENV)
	$(PARSER_VENV)/bin/python -m pip install --quiet --editable '.[train]'
