"""Commands that are printed for the user to copy."""

import os
import shlex
import subprocess


def as_typed(*words: object) -> str:
    """Quoted as this system's shell wants."""
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(list(map(str, words)))
