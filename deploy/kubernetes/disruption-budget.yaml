apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cqe
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: cqe
