"""Opens the ONNX models that ship inside the wheel."""

import hashlib
import os
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

from cqe.errors import ModelError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


@dataclass(frozen=True, slots=True)
class Model:
    """A loaded model. `id` changes whenever the file does; `metadata` is the file's own."""

    id: str
    session: "InferenceSession"
    metadata: dict[str, str]


def shipped_models() -> Path:
    return Path(str(resources.files("cqe_models")))


def load_model(path: Path) -> Model:
    """Open `path` for single-threaded use, after checking it against the `.sha256` beside it."""
    # Linux builds send telemetry unless this is set before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        expected = path.with_suffix(".sha256").read_bytes().split()[:1]
    except OSError as error:
        raise ModelError(f"cannot read model file {error.filename}: {error.strerror}") from error
    # A flipped weight still loads, and would give wrong answers silently.
    if [digest.encode()] != expected:
        raise ModelError(f"model file {path} is corrupt: its checksum does not match")

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    return Model(f"{path.stem}-{digest[:12]}", session, session.get_modelmeta().custom_metadata_map)
