"""In the VM: sends URL [TOKEN [JSON]] as a phone does, and prints the answer."""

import sys
from urllib.request import Request, urlopen

url, token, body = (*sys.argv[1:], "", "")[:3]
headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
with urlopen(Request(url, body.encode() or None, headers), timeout=120) as answer:
    sys.stdout.buffer.write(answer.read())
