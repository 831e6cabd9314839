"""Phones without a browser: real requests on loopback, to the server beside a real Table."""

import json
import time
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection
from itertools import count
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ui.endpoint import Endpoint

LOOPBACK = Endpoint("127.0.0.1", 0)
PATIENCE_SECONDS = 30


class Answer(NamedTuple):
    status: int
    body: Any
    headers: Any


class Site:
    """The server at a link. `turn` runs the Table's thread once, while a request is awaited."""

    def __init__(self, link, turn=lambda: None):
        parts = urlsplit(link)
        self.link, self.turn = link, turn
        self.host, self.port, self.code = parts.hostname, parts.port, parts.fragment
        self.address = f"http://{parts.netloc}"

    @classmethod
    def beside(cls, player):
        """Switch phones on at this touchscreen. After a restart, they are at another port."""
        phones = player.shell.phones
        link = f"http://{phones.listen(LOOPBACK).endpoint}/#{phones.desk.roster.code}"
        return cls(link, lambda: player.frame(0))

    def meanwhile(self, do):
        """Call it on another thread, and keep the Table going until it returns."""
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(do)
            while wait([future], 0.001).not_done:
                self.turn()
        return future.result()

    def until(self, is_so):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (result := is_so()):
            assert time.monotonic() < deadline, "it never came"
            self.turn()
            time.sleep(0.001)
        return result

    def connect(self):
        return HTTPConnection(self.host, self.port, timeout=PATIENCE_SECONDS)

    def send(self, method, path, body=None, token=None, headers=()):
        """A body that is not bytes goes as JSON. This does not run the Table."""
        sent = {} if body is None else {"Content-Type": "application/json"}
        sent |= {"Authorization": f"Bearer {token}"} if token else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        connection = self.connect()
        try:
            connection.request(method, path, data, sent | dict(headers))
            response = connection.getresponse()
            read = response.read()
        finally:
            connection.close()
        is_json = read and response.headers.get_content_type() == "application/json"
        return Answer(response.status, json.loads(read) if is_json else read, response.headers)

    def request(self, *arguments, **more):
        return self.meanwhile(lambda: self.send(*arguments, **more))

    def ask_to_join(self, seat, **more):
        return self.request("POST", "/api/join", {"code": self.code, "seat": seat, **more})

    def join(self, seat, **more):
        answer = self.ask_to_join(seat, **more)
        assert answer.status == 200, answer
        return Phone(self, answer.body["token"])


class Phone:
    _ids = count()

    def __init__(self, site, token):
        self.site, self.token = site, token

    def look(self, **more):
        return self.site.request("GET", "/api/scene", token=self.token, **more)

    @property
    def scene(self):
        answer = self.look()
        assert answer.status == 200, answer
        return answer.body

    def play(self, action, *, id=None, revision=None):  # noqa: A002
        revision = self.scene["revision"] if revision is None else revision
        body = {"id": id or f"play {next(self._ids)}", "revision": revision, "action": action}
        return self.site.request("POST", "/api/play", body, self.token)

    def listen(self):
        return Stream(self.site, self.token)


class Stream:
    """The scenes that a phone is sent. None comes after the last."""

    def __init__(self, site, token):
        self._site, self._connection, self.scenes = site, site.connect(), SimpleQueue()
        self._connection.request("GET", "/api/stream", None, {"Authorization": f"Bearer {token}"})
        self._socket = self._connection.sock
        response = site.meanwhile(self._connection.getresponse)
        assert response.status == 200
        Thread(target=self._read, args=[response], daemon=True).start()

    def next(self):
        self._site.until(lambda: not self.scenes.empty())
        return self.scenes.get()

    def close(self):
        self._socket.shutdown(2)

    def _read(self, response):
        try:
            for line in response:
                if line.startswith(b"data: "):
                    self.scenes.put(json.loads(line[6:]))
        except Exception:  # However it was cut.
            pass
        self._connection.close()
        self.scenes.put(None)
