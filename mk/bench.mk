# The speed benchmark, which docs/performance.md describes: make bench [TEXTS=FILE] [BENCH_FLAGS=...]

BENCH_BUILD ?= build/bench
BENCH_FLAGS ?=
# Empty leaves the peers out.
BENCH_PEERS ?= paper quantulum3
# The paper's code needs en_core_web_sm. It is downloaded, unless this names its wheel or the folder
# of an installed copy.
BENCH_SPACY_MODEL ?=

BENCH_GO := $(if $(shell command -v go),$(BENCH_BUILD)/cqe-load $(BENCH_BUILD)/round-trips)
BENCH_JAVA := $(if $(shell command -v mvn),$(BENCH_BUILD)/java/RoundTrips.class)
BENCH_PAPER := $(BENCH_BUILD)/paper

.PHONY: bench bench-setup load-generator test-bench-go

bench: setup bench-setup ## Measure speed and memory beside two other extractors, on TEXTS if given
	@$(PYTHON) -m benchmarks.speed $(TEXTS) --tools $(BENCH_BUILD) --peers $(BENCH_PEERS) $(BENCH_FLAGS)

bench-setup: $(BENCH_PEERS:%=$(BENCH_BUILD)/%/.ready) $(BENCH_GO) $(BENCH_JAVA)

load-generator: $(BENCH_BUILD)/cqe-load ## Build build/bench/cqe-load, to put load on your own deployment

test-bench-go: ## Check and test the load generator, if Go is installed
ifneq ($(shell command -v go),)
	@cd benchmarks/go && unformatted=$$(gofmt -l .) && [ -z "$$unformatted" ] \
		|| { echo "Run gofmt on: $$unformatted" >&2; exit 1; }
	cd benchmarks/go && go vet -race ./... && go test -race -count=1 ./...
else
	@$(call missing,go,Go)
endif

define install_peer
	$(SYSTEM_PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -I -m pip install --quiet --disable-pip-version-check --no-deps --requirement $<
endef

$(BENCH_BUILD)/quantulum3/.ready: benchmarks/peers/quantulum3.txt
	$(install_peer)
	touch $@

$(BENCH_PAPER)/.ready: benchmarks/peers/paper.txt
	$(install_peer)
ifeq ($(BENCH_SPACY_MODEL),)
	$(@D)/bin/python -I -m spacy download en_core_web_sm-3.8.0 --direct
else ifeq ($(suffix $(BENCH_SPACY_MODEL)),.whl)
	$(@D)/bin/python -I -m pip install --quiet --no-deps $(BENCH_SPACY_MODEL)
else
	cp -R $(abspath $(BENCH_SPACY_MODEL)) $(abspath $(BENCH_SPACY_MODEL))-*.dist-info $(@D)/lib/python*/site-packages
endif
	@# It also needs this locale. A private copy takes no root.
	locale -a | grep -qiE '^en_US\.utf-?8$$' \
		|| { mkdir $(@D)/locale && localedef -i en_US -f UTF-8 $(abspath $(@D))/locale/en_US.UTF-8; }
	touch $@

$(BENCH_BUILD)/cqe-load $(BENCH_BUILD)/round-trips: $(shell find benchmarks/go clients/go -type f)
	cd benchmarks/go && go build -o $(abspath $@) ./$(@F)
	touch $@

$(BENCH_BUILD)/java/RoundTrips.class: benchmarks/java/RoundTrips.java clients/java/pom.xml \
		$(shell find clients/java/src/main proto/cqe -type f)
	rm -rf $(@D)
	mvn --batch-mode --quiet --file clients/java compile \
		org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
		-DincludeScope=runtime -DoutputDirectory=$(abspath $(@D))
	cp -R clients/java/target/classes/. $(@D)
	javac -Xlint:all -Werror -classpath '$(@D):$(@D)/*' -d $(@D) $<
