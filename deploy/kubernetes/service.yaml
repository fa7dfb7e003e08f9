apiVersion: v1
kind: Service
metadata:
  name: cqe
spec:
  # Headless, so that a client dialling dns:///cqe:50051 sees every replica and balances its calls.
  # A cluster IP would pin each channel to one pod.
  clusterIP: None
  selector:
    app.kubernetes.io/name: cqe
  ports:
    - name: grpc
      port: 50051
      appProtocol: kubernetes.io/h2c
