# From the project's root: docker build -f deploy/Dockerfile -t cqe-server:1.0.0 .

FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY cqe cqe
COPY server server
COPY clients/python/cqe_client clients/python/cqe_client
COPY models/onnx models/onnx
RUN python -m venv /opt/cqe && /opt/cqe/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/cqe /opt/cqe
# A container's loopback cannot be reached from outside it.
ENV PATH="/opt/cqe/bin:$PATH" CQE_HOST=0.0.0.0
# A number, so that Kubernetes can verify runAsNonRoot.
USER 10001:10001
EXPOSE 50051
# With no shell in between, SIGTERM reaches the server.
ENTRYPOINT ["cqe"]
CMD ["serve"]
