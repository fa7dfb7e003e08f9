"""The errors that the library raises on purpose. Each has a stable `reason` for programs."""


class CqeError(Exception):
    """The base of every error below."""

    reason = "INTERNAL"


class ExtractionError(CqeError):
    """One text was not read. The extractor is still fit for the next."""


class InvalidTextError(ExtractionError):
    reason = "INVALID_TEXT"


class TextTooLargeError(ExtractionError):
    reason = "TEXT_TOO_LARGE"


class ExtractionTimeoutError(ExtractionError):
    reason = "TIMEOUT"


class InvalidOptionError(ExtractionError):
    reason = "INVALID_OPTION"


class UnknownUnitError(InvalidOptionError):
    reason = "UNKNOWN_UNIT"


class UnknownDimensionError(InvalidOptionError):
    reason = "UNKNOWN_DIMENSION"


class SetupError(CqeError):
    """An extractor could not be built."""


class ModelError(SetupError):
    """A model file or spaCy pipeline is missing, corrupt or unfit."""

    reason = "BAD_MODEL"


class CatalogueError(SetupError):
    """A unit file is unreadable or has a mistake."""

    reason = "BAD_UNIT_FILE"
