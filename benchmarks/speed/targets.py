"""The project's speed targets. All but memory are ratios within one run."""

from enum import Enum


class Target(Enum):
    MEAN_TO_PAPER = ("Mean time a sentence ÷ the paper's code's", 1 / 20)
    MEAN_TO_QUANTULUM3 = ("Mean time a sentence ÷ quantulum3's", 1 / 3)
    P99_TO_QUANTULUM3 = ("p99 time a sentence ÷ quantulum3's", 1 / 3)
    PYTHON_ROUND_TRIP = ("Median round trip from Python ÷ quantulum3's median call", 0.6)
    GO_ROUND_TRIP = ("Median round trip from Go ÷ quantulum3's median call", 0.6)
    JAVA_ROUND_TRIP = ("Median round trip from Java ÷ quantulum3's median call", 0.6)
    TWO_WORKERS = ("One stream of paragraphs: speed on two workers ÷ on one", 1.6, True)
    TENFOLD_DOCUMENT = ("Time for a document ÷ for one a tenth as long, at worst", 12)
    START_UP = ("The server's start-up ÷ the paper's code's", 0.5)
    WORKER_MEMORY = ("A worker's peak memory in MB, the largest text included", 250)
    CLASSIFIER_CALL = ("One classifier call ÷ a whole ordinary sentence", 3)

    def __init__(self, description: str, limit: float, is_floor: bool = False) -> None:
        self.description = description
        self.limit = limit
        self.is_floor = is_floor

    def is_met_by(self, value: float) -> bool:
        return value >= self.limit if self.is_floor else value <= self.limit
