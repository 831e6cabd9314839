import re
from pathlib import Path


def resident_mb(process="self", *, peak=False):
    status = Path(f"/proc/{process}/status").read_text()
    return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+)", status)[1]) / 1000
