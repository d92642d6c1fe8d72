"""Set up what the game needs, then start it. Arguments go on to `midnight`."""

import os
import subprocess
import sys

from environment import PYTHON, prepare

if __name__ == "__main__":
    prepare()
    command = [str(PYTHON), "-m", "engine", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    # Become the game, so that a signal sent to this process reaches it.
    os.execv(PYTHON, command)
