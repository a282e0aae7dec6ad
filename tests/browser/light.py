"""A learner with no browser: it joins over HTTP and speaks to its kernel as a page would."""

import asyncio
import json
import re
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect


def finish(coroutine):
    """`asyncio.run`, on a thread, because Playwright may hold this one's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Light:
    def __init__(self, origin, forwarded_for="127.0.0.1"):
        self.origin, self.forwarded_for, self.cookies = origin, forwarded_for, {"_xsrf": "1"}
        self.panels, self.heard = {}, []  # HTML by widget; the kinds of message that came
        self.on_html = lambda html: None
        self._news = asyncio.Event()

    @property
    def _headers(self):
        cookies = "; ".join(f"{key}={value}" for key, value in self.cookies.items())
        return {"Cookie": cookies, "X-Forwarded-For": self.forwarded_for}

    async def fetch(self, path, method="GET", **form):
        answer = await AsyncHTTPClient(max_clients=200).fetch(
            self.origin + path,
            method="POST" if form else method,
            body=urlencode(form) if form or method == "POST" else None,
            headers=self._headers | {"X-XSRFToken": self.cookies["_xsrf"]},
            follow_redirects=False,
            raise_error=False,
            request_timeout=240,
        )
        for line in answer.headers.get_list("Set-Cookie"):
            self.cookies |= {key: each.value for key, each in SimpleCookie(line).items()}
        return answer

    async def join(self, code, name):
        assert (await self.fetch("/", code=code, name=name)).code == 303
        return await self.enter()

    async def enter(self):
        page = (await self.fetch("/voila/render/room.ipynb")).body.decode()
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', page)[1]
        self.socket = await self.connect(self.kernel)
        self._listening = asyncio.create_task(self._listen())
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control"}
        self.send("comm_open", control | {"data": {}}, version="1.0.0")
        self.send("comm_msg", control | {"data": {"method": "request_states"}})
        await self.showing('class="who"')
        return self

    def connect(self, kernel):
        url = f"ws{self.origin[4:]}/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
        return websocket_connect(HTTPRequest(url, headers=self._headers, request_timeout=240))

    def send(self, kind, content, **metadata):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "light"}
        header |= {"username": "", "version": "5.3", "date": "2026-01-01T00:00:00Z"}
        message = {"header": header, "parent_header": {}, "metadata": metadata, "content": content}
        self.socket.write_message(json.dumps(message | {"channel": "shell"}))

    async def _listen(self):
        while (text := await self.socket.read_message()) is not None:
            message = json.loads(text)
            kind, content = message["header"]["msg_type"], message["content"]
            data = content.get("data") or {}
            self.heard.append(kind)
            states = {key: each["state"] for key, each in data.get("states", {}).items()}
            for key, state in (states or {content.get("comm_id"): data.get("state", {})}).items():
                if state.get("html"):
                    self.panels[key] = state["html"]
                    self.on_html(state["html"])
            if kind == "comm_close":
                self.panels.pop(content["comm_id"], None)
            self._news.set()

    async def showing(self, pattern, seconds=120):
        """The widget whose HTML matches, once there is one."""
        deadline = time.monotonic() + seconds
        while True:
            for key, html in self.panels.items():
                if re.search(pattern, html):
                    return key
            self._news.clear()
            await asyncio.wait_for(self._news.wait(), deadline - time.monotonic())

    def press(self, widget, action, value="", moment="any", **form):
        content = {"action": action, "value": value, "moment": moment, "form": form}
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    async def leave(self):
        self.socket.close()
        return await self.fetch(f"/voila/api/shutdown/{self.kernel}", "POST")
