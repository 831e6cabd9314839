"""In the VM: the `ui/systemd.py` of a release that migrates the store, and then hangs."""

import os
import sqlite3
import time
from pathlib import Path

store = sqlite3.connect(Path(os.environ["COMPANION_HOME"], "companion.db"))
store.execute("PRAGMA user_version = 9999")
store.close()
print("This release has migrated the store, and will never be ready.", flush=True)
time.sleep(3600)
