"""Models: their files, and running them on llama.cpp or a server."""

import os

# llama.cpp's threads meet hundreds of times in a pass. Left to spin for each other as long as
# OpenMP likes, they take a hundred times longer once anything else wants a core. It is read when
# the library loads.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
