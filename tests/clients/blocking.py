"""Puts `AsyncClient` behind `Client`'s interface, so that each test runs on both."""

import asyncio

from cqe_client import AsyncClient


class BlockingAsyncClient:
    def __init__(self, target, **settings):
        async def create():
            return AsyncClient(target, **settings)

        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._client = self._runner.run(create())

    def __getattr__(self, name):
        method = getattr(self._client, name)
        return lambda *arguments, **keywords: self._runner.run(method(*arguments, **keywords))

    def stream(self, *arguments, **keywords):
        return self._iterate(self._client.stream(*arguments, **keywords))

    def close(self):
        with self._runner:
            self._runner.run(self._client.close())

    def _iterate(self, responses):
        run = self._runner.get_loop().run_until_complete
        try:
            while (response := run(anext(responses, None))) is not None:
                yield response
        finally:
            run(responses.aclose())
