"""The shipped ONNX models, installed as the package `cqe_models`."""
