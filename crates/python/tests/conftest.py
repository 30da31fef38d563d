import os
import tempfile

# Before the import of the package, which looks for its tables.
CACHE = tempfile.TemporaryDirectory()
os.environ["TOOLKIT_CACHE_DIR"] = CACHE.name
