package com.example.cqe;

import static com.example.cqe.Expectations.expectStatus;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.grpc.ChannelCredentials;
import io.grpc.Status;
import io.grpc.TlsChannelCredentials;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
  @Test
  void mutualTls(@TempDir Path folder) throws IOException {
    // One certificate serves as the authority, the server's and the client's.
    HeldCertificate held =
        new HeldCertificate.Builder()
            .certificateAuthority(0)
            .addSubjectAlternativeName("127.0.0.1")
            .build();
    File cert = Files.writeString(folder.resolve("cert.pem"), held.certificatePem()).toFile();
    File key = Files.writeString(folder.resolve("key.pem"), held.privateKeyPkcs8Pem()).toFile();
    var mutual =
        TlsChannelCredentials.newBuilder().trustManager(cert).keyManager(cert, key).build();
    var anonymous = TlsChannelCredentials.newBuilder().trustManager(cert).build();
    var distrustful = TlsChannelCredentials.newBuilder().keyManager(cert, key).build();

    String[] flags = {"--tls-cert=" + cert, "--tls-key=" + key, "--tls-client-ca=" + cert};
    try (var server = new RealServer(flags);
        CqeClient client = server.connect(mutual)) {
      assertEquals(1, client.extract("It weighs 5 kg.").size());

      for (ChannelCredentials credentials : List.of(anonymous, distrustful)) {
        var builder = CqeClient.builder(server.address()).credentials(credentials);
        try (CqeClient refused = builder.reconnectTimeout(Duration.ZERO).build()) {
          expectStatus(Status.Code.UNAVAILABLE, refused::info);
        }
      }
    }
  }
}
