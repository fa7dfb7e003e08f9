# The schema's checks and generated code. They need Go as well as Python.

PROTO_VENV := .venv-proto
PROTO_BUILD := build/proto
PYTHON_STUBS := clients/python/cqe_client/v1
GO_STUBS := clients/go/cqe/v1
RELEASED_SCHEMA := proto/released.binpb
BUF := $(PROTO_VENV)/bin/buf

.PHONY: proto proto-check proto-release proto-generate

proto: proto-generate ## Regenerate the Python and Go stubs from proto/
	rm -rf $(PYTHON_STUBS) $(GO_STUBS)
	mkdir -p $(dir $(GO_STUBS))
	cp -R $(PROTO_BUILD)/cqe/v1 $(PYTHON_STUBS)
	cp -R $(PROTO_BUILD)/$(GO_STUBS) $(GO_STUBS)

proto-check: proto-generate ## Lint the schema, refuse breaking changes, and check that the stubs are current
	$(BUF) lint
	$(BUF) format --diff --exit-code
	$(BUF) breaking --against $(RELEASED_SCHEMA)
	@diff -r -x __pycache__ $(PROTO_BUILD)/cqe/v1 $(PYTHON_STUBS) \
		&& diff -r $(PROTO_BUILD)/$(GO_STUBS) $(GO_STUBS) \
		|| { echo "The generated code is out of date: run 'make proto'." >&2; exit 1; }

proto-release: proto-check ## Record today's schema as the one that later changes must not break
	$(BUF) build --exclude-source-info --output $(RELEASED_SCHEMA)

# protoc names Python modules after the schema's folder, cqe/v1, and `cqe` is the library. sed moves
# the modules under cqe_client. It leaves the descriptors alone, so reflection reports the schema's
# own file and type names.
proto-generate: $(BUF)
	rm -rf $(PROTO_BUILD)
	$(BUF) generate --output $(PROTO_BUILD)
	PATH="$(abspath $(PROTO_VENV))/bin:$$PATH" python -m grpc_tools.protoc --proto_path=proto \
		--python_out=$(PROTO_BUILD) --mypy_out=quiet:$(PROTO_BUILD) proto/cqe/v1/*.proto
	PATH="$(abspath $(PROTO_VENV))/bin:$$PATH" python -m grpc_tools.protoc --proto_path=proto \
		--grpc_python_out=$(PROTO_BUILD) --mypy_grpc_out=quiet:$(PROTO_BUILD) proto/cqe/v1/*_service.proto
	sed -E -i.bak 's/cqe(\.v1( import |\.[a-z_]+_pb2))/cqe_client\1/g' $(PROTO_BUILD)/cqe/v1/*
	rm $(PROTO_BUILD)/cqe/v1/*.bak
	touch $(PROTO_BUILD)/cqe/v1/__init__.py

$(BUF): pyproject.toml
	python3 -m venv $(PROTO_VENV)
	$(PROTO_VENV)/bin/python -m pip install --quiet 'pip>=25.1'
	$(PROTO_VENV)/bin/python -m pip install --quiet --group proto
	touch $@
