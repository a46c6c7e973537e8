"""Times the joining of papers for printing: joining.py FOLDER_OF_PDFS PAPERS [BATCH]."""

import resource
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from quizgen.render import joining

if __name__ == "__main__":
    papers = list(islice(cycle(sorted(Path(sys.argv[1]).glob("*.pdf"))), int(sys.argv[2])))
    if sys.argv[3:]:
        joining._BATCH = int(sys.argv[3])
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        joining.join_for_printing(papers, Path(folder, "print.pdf"))
        seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"{seconds:.2f} s of CPU, {peak >> (20 if sys.platform == 'darwin' else 10)} MB")
