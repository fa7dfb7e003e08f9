apiVersion: apps/v1
kind: Deployment
metadata:
  name: cqe
spec:
  replicas: 2
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: cqe
  template:
    metadata:
      labels:
        app.kubernetes.io/name: cqe
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      # Otherwise a Service named cqe sets CQE_PORT to a URL, which the server would read.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # Longer than the preStop sleep and CQE_DRAIN_TIMEOUT together.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: cqe
      containers:
        - name: cqe
          image: cqe-server:1.0.0
          env:
            - name: CQE_WORKERS
              value: "2"
            - name: CQE_METRICS_PORT
              value: "9090"
            - name: CQE_DRAIN_TIMEOUT
              value: "30"
          ports:
            - name: grpc
              containerPort: 50051
            - name: metrics
              containerPort: 9090
          # No CPU limit: throttling shows up as tail latency. See "Sizing" in docs/operations.md.
          resources:
            requests:
              cpu: 2500m
              memory: 1Gi
            limits:
              memory: 2Gi
          startupProbe:
            grpc:
              port: 50051
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            grpc:
              port: 50051
            periodSeconds: 2
            timeoutSeconds: 2
          # Slow to give up, since the server replaces a dead worker by itself.
          livenessProbe:
            grpc:
              port: 50051
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Keep serving until the pod has left the Service's endpoints.
            preStop:
              exec:
                command: ["sleep", "5"]
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: ["ALL"]
