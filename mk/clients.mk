# The Go and Java clients' checks. Each starts the `cqe` of this checkout.

WITH_CQE = PATH="$(abspath $(VENV))/bin:$$PATH"

# $(call missing,TOOL,LANGUAGE): a skip on a developer's machine, and a failure in CI.
missing = if [ "$$CI" = true ]; then echo "CI must run the $(2) client's tests, and $(1) is not on PATH." >&2; exit 1; fi; \
	echo "SKIPPED: the $(2) client's tests need $(1), which is not on PATH."

.PHONY: test-go test-java

test-go: setup ## Check and test the Go client, if Go is installed
ifneq ($(shell command -v go),)
	@cd clients/go && unformatted=$$(gofmt -l .) && [ -z "$$unformatted" ] \
		|| { echo "Run gofmt on: $$unformatted" >&2; exit 1; }
	@# With -race here too, vet and the tests share one build of gRPC.
	cd clients/go && go vet -race ./...
	cd clients/go && $(WITH_CQE) go test -race -count=1 ./...
else
	@$(call missing,go,Go)
endif

test-java: setup ## Build and test the Java client, if Maven is installed
ifneq ($(shell command -v mvn),)
	cd clients/java && $(WITH_CQE) mvn --batch-mode --no-transfer-progress verify
else
	@$(call missing,mvn,Java)
endif
