"""`--format jsonl`: one message a line, as protobuf JSON with the schema's own field names."""

import json
import re

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from cqe_client.v1.quantity_service_pb2 import ExtractResponse
from cqe_server.cli.records import Record
from cqe_server.cli.writers.base import Writer

# JSON allows these bare, but a terminal obeys them, or a line reader takes them for a line end.
_BETTER_ESCAPED = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def json_line(message: Message) -> str:
    # With zeros and empty lists written out, `span["start"]` and `["quantities"]` always exist.
    fields = MessageToDict(
        message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )
    text = json.dumps(fields, ensure_ascii=False)
    return _BETTER_ESCAPED.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"


class JsonLinesWriter(Writer):
    def write(self, record: Record, response: ExtractResponse) -> None:
        self._stream.write(json_line(response))
