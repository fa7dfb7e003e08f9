"""The gRPC service, its worker processes and the `cqe` command."""
