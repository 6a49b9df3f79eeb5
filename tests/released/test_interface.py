"""A release's routes, commands and public names stay. Additions pass; removals and changes fail.

The pages, the socket and the other routes that /openapi.json leaves out are asked in test_database.py.
"""

from datetime import date

import pytest

import sobremesa
from tests.released import interface


def test_every_route_keeps_its_parameters_and_fields_and_needs_no_new_one(client, kept):
    assert interface.broken(kept("routes"), interface.routes(client.ok(None, "GET /openapi.json"))) == []


def test_every_route_is_really_there(client, kept):
    """Each is asked with no key and no body, about things that exist. Most refuse, and none changes them."""

    def status(route):
        kinds = {"nights": "{night}", "clubs": "{club}", "families": "{family}"}
        id = next((id for kind, id in kinds.items() if f"/api/{kind}/" in route), "{pad}")
        usual = {"game": "dominoes", "form": "xlsx", "day": date.today(), "member": 0, "whose": 0}
        request = route.format(table="{rated}", id=id, code="{set}", **usual)
        return client.send(None, request).status_code

    statuses = {place: status(place) for place in kept("routes") if place.count(" ") == 1}
    assert statuses["GET /healthz"] == 200
    assert {route: found for route, found in statuses.items() if found in (404, 405) or found >= 500} == {}


def test_every_command_keeps_its_arguments_and_flags_and_needs_no_new_one(kept):
    assert interface.broken(kept("commands"), interface.commands()) == []


def test_every_public_name_keeps_its_parameters_and_members(kept):
    assert interface.broken(kept("names"), interface.names()) == []


def test_the_public_errors_carry_a_code():
    with pytest.raises(sobremesa.BadInput) as bad:
        sobremesa.Match("chess")
    with pytest.raises(sobremesa.IllegalMove) as illegal:
        sobremesa.Match("dominoes").deal()
    assert (bad.value.code, illegal.value.code) == ("unknown-game", "round-in-play")
