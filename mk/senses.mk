# Retrains the classifier of ambiguous spellings: make senses [CORPUS=DIR]
# CORPUS is a folder of .txt files to draw further examples from. The environment is parser.mk's.

SENSES_BUILD ?= build/senses
SENSES_OUT ?= models/onnx/senses.onnx
SENSES_TRAIN_FLAGS ?=

SENSES_PYTHON := OMP_NUM_THREADS=1 $(PARSER_VENV)/bin/python

.PHONY: senses

senses: $(PARSER_VENV)/bin/torchrun ## Retrain the classifier of ambiguous spellings, and print its accuracy
	$(SENSES_PYTHON) -m training.senses.train $(SENSES_BUILD) \
		$(if $(CORPUS),--corpus "$(CORPUS)") $(SENSES_TRAIN_FLAGS)
	$(SENSES_PYTHON) -m training.senses.export $(SENSES_BUILD) $(SENSES_OUT)
	$(SENSES_PYTHON) -m training.senses.evaluate $(SENSES_OUT)
