# The unit catalogue's generated tables. Babel, pint and ucumvert are needed only here.

.PHONY: setup-tables units units-check

setup-tables: $(VENV)/.extra-tables

units: setup-tables ## Regenerate the currency and size tables from Babel and pint
	$(PYTHON) -m training.units

units-check: setup-tables ## Check that those tables are current, and every UCUM code against ucumvert
	$(PYTHON) -m training.units --check
	$(PYTHON) -m pytest tests/units/generators.py
