"""The settings of a channel that a client opens for itself."""

import grpc

_MIB = 1024 * 1024
# The most that a server with default limits sends.
_LARGEST_RESPONSE_BYTES = 64 * _MIB
# What a channel with default settings accepts.
_STOCK_RESPONSE_BYTES = 4 * _MIB


def response_limit(
    target: object, credentials: grpc.ChannelCredentials | None, max_response_bytes: int | None
) -> int:
    """Checks a client's arguments, and returns the `max_response_bytes` to ask the server for."""
    own_channel = isinstance(target, str)
    if credentials is not None and not own_channel:
        raise ValueError("credentials need an address: a channel already has its own")
    if max_response_bytes is None:
        return _LARGEST_RESPONSE_BYTES if own_channel else _STOCK_RESPONSE_BYTES
    if not 0 < max_response_bytes < 2**31:
        raise ValueError("max_response_bytes must be positive and under 2 GiB")
    return max_response_bytes


def channel_options(max_response_bytes: int) -> list[tuple[str, int | str]]:
    return [
        # A low limit must still let errors and the unit catalogue through.
        ("grpc.max_receive_message_length", max(max_response_bytes, _STOCK_RESPONSE_BYTES)),
        ("grpc.lb_policy_name", "round_robin"),
        ("grpc.keepalive_time_ms", 30_000),
        ("grpc.keepalive_timeout_ms", 20_000),
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.max_pings_without_data", 0),
        # gRPC's own back-off grows to minutes, which would hide a server that is back.
        ("grpc.initial_reconnect_backoff_ms", 100),
        ("grpc.max_reconnect_backoff_ms", 2_000),
    ]
