"""Ten phones in a process of their own. Each line that it reads is an order, which it answers."""

import asyncio
import json
import sys
import time
from itertools import count
from random import Random

import aiohttp

PHONES = 10


class Crowd:
    def __init__(self, session, code):
        self._session, self._code = session, code
        self._ids, self._random = count(), Random(0)
        self._tokens, self._readers, self._seen = [], [], {}
        self._news = asyncio.Event()

    async def sit(self, seats):
        """Those who have no seat watch."""
        await self.leave()
        for number in range(PHONES):
            body = {"code": self._code, "seat": number if number < seats else None}
            self._tokens.append((await self._post("/api/join", body))["token"])
            self._readers.append(asyncio.create_task(self._read(number)))
        await self._until(lambda: len(self._seen) == PHONES)

    async def leave(self):
        for token in self._tokens:
            await self._post("/api/leave", None, token)
        await asyncio.gather(*self._readers)
        self._tokens, self._readers, self._seen = [], [], {}

    async def play(self, seat, action, revision):
        """The seconds from the request until the last phone has its new scene."""
        await self._until(lambda: all(seen == revision for seen, _ in self._seen.values()))
        await asyncio.sleep(self._random.uniform(0, 1 / 30))  # At any moment of a frame.
        began = time.perf_counter()
        body = {"id": next(self._ids), "revision": revision, "action": action}
        await self._post("/api/play", body, self._tokens[seat])
        await self._until(lambda: all(seen > revision for seen, _ in self._seen.values()))
        return max(at for _, at in self._seen.values()) - began

    async def _post(self, path, body, token=""):
        headers = {"Authorization": f"Bearer {token}"}
        async with self._session.post(path, json=body, headers=headers) as answer:
            assert answer.status == 200, (body, await answer.text())
            return await answer.json()

    async def _read(self, number):
        headers = {"Authorization": f"Bearer {self._tokens[number]}"}
        path = f"/api/stream?lang={('fr', 'en')[number % 2]}"
        async with self._session.get(path, headers=headers) as stream:
            async for line in stream.content:
                if line.startswith(b"data: "):
                    self._seen[number] = json.loads(line[6:])["revision"], time.perf_counter()
                    self._news.set()

    async def _until(self, is_so):
        async with asyncio.timeout(20):
            while not is_so():
                await self._news.wait()
                self._news.clear()


async def main(link):
    address, code = link.split("/#")
    timeout = aiohttp.ClientTimeout(total=None)
    async with aiohttp.ClientSession(address, timeout=timeout, read_bufsize=2**20) as session:
        crowd = Crowd(session, code)
        while line := await asyncio.to_thread(sys.stdin.readline):
            order, *arguments = json.loads(line)
            print(json.dumps(await getattr(crowd, order)(*arguments)), flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
