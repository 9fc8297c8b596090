"""Times Ferry beside the other MPIs."""

from pathlib import Path

SOURCES = Path(__file__).resolve().parent
