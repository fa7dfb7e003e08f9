"""Starts a server, streams some sentences through it, prints their quantities, and stops it."""

import socket
import subprocess
import sys
from pathlib import Path

import grpc

from cqe_client import Client, Quantity, raise_for_error
from cqe_client.v1.quantity_pb2 import Change

SENTENCES = [
    "In Europe, German DAX fell 0.4 pc, while the CAC40 in France gained 0.1.",
    "The bag costs 20 pounds and weighs 3 pounds.",
    "The plant will cost $300-$350 million and employ about 1,200 people.",
    "The patient was given 45 mg/kg/day for two weeks.",
    "The iPhone 15 goes on sale on 22 September at 8am.",
]


def describe(quantity: Quantity) -> str:
    value = quantity.value
    ends = [value.range.lower, value.range.upper] if value.HasField("range") else [value.number]
    amount = " to ".join(f"{end:,.10g}" for end in ends)
    change = Change.Name(quantity.change).removeprefix("CHANGE_").lower()
    concept = " ".join(quantity.concept.words) or "none"
    return f"  {amount} {quantity.unit.name} (change: {change}, concept: {concept})"


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    address = f"127.0.0.1:{port}"
    command = Path(sys.executable).with_name("cqe")
    flags = ["--port", str(port), "--workers", "1", "--log-level", "warning"]
    with subprocess.Popen([command, "serve", *flags]) as server:
        try:
            with grpc.insecure_channel(address) as channel:
                grpc.channel_ready_future(channel).result(timeout=120)
            with Client(address) as client:
                for sentence, response in zip(SENTENCES, client.stream(SENTENCES), strict=True):
                    quantities = raise_for_error(response).quantities
                    print(
                        sentence, *map(describe, quantities) if quantities else ["  none"], sep="\n"
                    )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
