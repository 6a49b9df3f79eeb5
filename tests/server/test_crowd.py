"""Sixty phones with four boards each, on real sockets."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.support.loops import run_async
from tests.support.server import Server

PHONES = 60


class Phone:
    """A client that follows a table and plays as a page does, over a connection of its own."""

    def __init__(self, client, seated):
        self.client, self.token, self.path = client, seated["token"], f"/api/tables/{seated['table']}"
        self.state, self.bytes, self.changed = {}, 0, asyncio.Event()

    async def post(self, route, **body):
        headers = {"Authorization": f"Bearer {self.token}", "Prefer": "return=minimal"}
        answer = await self.client.post(f"{self.path}/{route}", json=body, headers=headers)
        assert answer.status_code == 204, answer.text

    async def follow(self, url):
        async with connect(f"ws{url[4:]}{self.path}/live", proxy=None) as socket:
            await socket.send(json.dumps({"token": self.token, "company": True, "lean": True}))
            async for text in socket:
                self.bytes += len(text.encode())
                message = json.loads(text)
                view = {**(self.state.get("view") or {}), **(message.get("view") or {})}
                self.state.update(message, view=view)
                self.changed.set()

    async def until(self, condition):
        while not (self.state and condition(self.state["view"])):
            self.changed.clear()
            await self.changed.wait()
        return self.state["view"]

    async def answer(self, cards):
        """Mark the latest card and claim if that is legal. Return whether this phone has claimed."""
        view = await self.until(lambda view: len(view.get("called", [])) == cards)
        if f"mark:{(card := view['called'][-1])}" in view["legal"]:
            await self.post("moves", move=f"mark:{card}")
            view = await self.until(lambda view: card in view["marks"])
        if "claim" in view["legal"]:
            await self.post("moves", move="claim")
        return "claim" in view["legal"]


async def party(url, pattern):
    async with AsyncExitStack() as stack:
        # One pool of sixty connections would cost the test more than the server.
        connect_http = partial(httpx.AsyncClient, base_url=url, trust_env=False, timeout=60, verify=False)
        client, *others = [await stack.enter_async_context(connect_http()) for _phone in range(PHONES)]
        options = {"boards": 4, "pattern": pattern}
        body = {
            "game": "loteria",
            "name": "Maestra",
            "seats": ["person"],
            "friends": True,
            "options": options,
        }
        phones = [host := Phone(client, (await client.post("/api/tables", json=body)).json())]
        for number in range(1, PHONES):
            if number == PHONES - 5:
                await host.post("ready", round=0)
            seated = await client.post(f"{host.path}/seats", json={"name": f"Estudiante {number}"})
            phones.append(Phone(others.pop(), seated.json()))
        assert (await client.post(f"{host.path}/seats", json={"name": "One more"})).status_code == 409

        following = [asyncio.create_task(phone.follow(url)) for phone in phones]
        cards, claimed = 0, []
        while not any(claimed):
            await host.post("moves", move="next")
            cards += 1
            claimed = await asyncio.gather(*(phone.answer(cards) for phone in phones))
        await host.post("moves", move="next")
        await asyncio.gather(*(phone.until(lambda view: view["over"]) for phone in phones))
        for task in following:
            task.cancel()

        for phone in phones:
            whole = (await client.get(host.path, headers={"Authorization": f"Bearer {phone.token}"})).json()
            del whole["view"]["moves"]
            assert {key: phone.state[key] for key in whole} == whole
        assert host.state["view"]["winners"] == [seat for seat, won in enumerate(claimed) if won]
        return cards, max(phone.bytes for phone in phones)


@pytest.mark.slow
def test_sixty_phones_play_a_round_and_each_is_sent_little(tmp_path):
    with Server(tmp_path) as server:
        cards, most = run_async(party(server.url, "any"), 120)
    assert most < 20_000 + 600 * cards
