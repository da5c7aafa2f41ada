"""Builds and times programs as whole processes."""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path

Command = list[str | Path]

PROJECT = Path(__file__).resolve().parents[2]
TIME_LIMIT = 120


def add_common_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pcf", metavar="BINARY", type=Path, help="by default, a release build is made")
    parser.add_argument("--jdk", metavar="HOME", type=Path, help="the JDK to run on; by default, the java on PATH")
    parser.add_argument("--runs", metavar="N", type=int, default=5, help="how many timings each median is of")


def compiler(options: argparse.Namespace) -> Path:
    if options.pcf:
        return Path(options.pcf)
    subprocess.run(["cargo", "build", "--release", "--target-dir", "target"], check=True, cwd=PROJECT)
    return PROJECT / "target/release/pcf"


def java(options: argparse.Namespace) -> Path:
    return Path(options.jdk, "bin/java") if options.jdk else Path("java")


def build(pcf: Path, source: Path, jar: Path, *flags: str) -> float:
    """Writes the jar, and gives the seconds that it took."""
    return seconds([pcf, "build", source, "-o", jar, *flags], expected=None)


def median_seconds(commands: dict[str, Command], answer: str, runs: int) -> dict[str, float]:
    """The commands take turns, so that a busy moment costs them all alike."""
    rounds = [{who: seconds(command, f"NUM {answer}\n") for who, command in commands.items()} for _ in range(runs)]
    return {who: statistics.median(times[who] for times in rounds) for who in commands}


def seconds(command: Command, expected: str | None) -> float:
    start = time.perf_counter()
    got = subprocess.run(command, capture_output=True, text=True, timeout=TIME_LIMIT, check=False)
    took = time.perf_counter() - start
    words = " ".join(map(str, command))
    if got.returncode:
        sys.exit(f"{words} failed:\n{got.stderr}")
    if expected not in (None, got.stdout):
        sys.exit(f"{words} printed {got.stdout[:80]!r}, not {expected!r}")
    return took
