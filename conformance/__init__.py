"""Runs other projects' test suites and real programs on Ferry."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
INPUTS = CHECKOUT / "conformance/inputs"
