"""Set up the checkers, then run lint, types, import layers and tests. Arguments go on to pytest."""

import subprocess
import sys

from environment import PROGRAMS, ROOT, prepare

CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "--quiet", "."],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "-q", "-n", "auto", *sys.argv[1:]],
]

if __name__ == "__main__":
    prepare("[dev]")
    failed = []
    for program, *arguments in CHECKS:
        print("==", program, *arguments, flush=True)
        if subprocess.call([str(PROGRAMS / program), *arguments], cwd=ROOT):
            failed.append(program)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
