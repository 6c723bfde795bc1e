"""`python -m tests.archives FOLDER` writes honest and forged archives, for another verifier."""

import sys
from pathlib import Path

from tests.archives.folder import write_folder
from tests.archives.honest import play_samples

if __name__ == "__main__":
    write_folder(play_samples(), Path(sys.argv[1]))
