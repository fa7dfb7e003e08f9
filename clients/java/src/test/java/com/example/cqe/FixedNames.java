package com.example.cqe;

import io.grpc.EquivalentAddressGroup;
import io.grpc.NameResolver;
import io.grpc.NameResolverProvider;
import io.grpc.StatusOr;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;

/** Stands in for DNS: every "fixed:///" name has the same addresses. */
final class FixedNames extends NameResolverProvider {
  private final List<EquivalentAddressGroup> addresses;

  FixedNames(List<InetSocketAddress> addresses) {
    this.addresses = addresses.stream().map(EquivalentAddressGroup::new).toList();
  }

  @Override
  public NameResolver newNameResolver(URI target, NameResolver.Args arguments) {
    return new NameResolver() {
      @Override
      public void start(Listener2 listener) {
        var result = ResolutionResult.newBuilder();
        listener.onResult(result.setAddressesOrError(StatusOr.fromValue(addresses)).build());
      }

      @Override
      public String getServiceAuthority() {
        return "cqe";
      }

      @Override
      public void shutdown() {}
    };
  }

  @Override
  public String getDefaultScheme() {
    return "fixed";
  }

  @Override
  protected boolean isAvailable() {
    return true;
  }

  @Override
  protected int priority() {
    return 0;
  }
}
