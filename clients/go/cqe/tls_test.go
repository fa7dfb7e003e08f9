package cqe_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"google.golang.org/grpc/codes"

	"example.com/cqe/clients/go/cqe"
)

func TestMutualTLS(t *testing.T) {
	certFile, keyFile := writeSelfSigned(t)
	server, err := startServer("--tls-cert", certFile, "--tls-key", keyFile, "--tls-client-ca", certFile)
	must(t, err)
	defer server.stop(syscall.SIGTERM)
	identity, err := tls.LoadX509KeyPair(certFile, keyFile)
	must(t, err)
	roots := x509.NewCertPool()
	roots.AddCert(identity.Leaf)
	identities := []tls.Certificate{identity}

	must(t, server.awaitReady(cqe.WithTLS(&tls.Config{RootCAs: roots, Certificates: identities})))

	for name, config := range map[string]*tls.Config{
		"no client certificate": {RootCAs: roots},
		"untrusted server":      {RootCAs: x509.NewCertPool(), Certificates: identities},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := connect(t, server.address(), cqe.WithTLS(config), cqe.WithReconnectTimeout(0)).Info(t.Context())
			expectCallError(t, err, codes.Unavailable)
		})
	}
}

// writeSelfSigned makes one certificate to serve as the authority, the server's and the client's.
func writeSelfSigned(t *testing.T) (certFile, keyFile string) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: "test"},
		NotAfter:              time.Now().Add(time.Hour),
		IPAddresses:           []net.IP{net.IPv4(127, 0, 0, 1)},
		IsCA:                  true,
		BasicConstraintsValid: true,
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	write := func(kind string, der []byte) string {
		path := filepath.Join(t.TempDir(), "test.pem")
		must(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return path
	}
	return write("CERTIFICATE", certDER), write("PRIVATE KEY", keyDER)
}
