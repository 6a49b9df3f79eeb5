import asyncio
import socket
import struct
import sys
from types import SimpleNamespace

import pytest

from sobremesa.computer import event_loop
from sobremesa.computer.event_loop import accept_next, new_event_loop, report_unless_client_gone
from tests.support.loops import run_async


def windows_error(number):
    error = OSError(22, f"WinError {number}")
    error.winerror = number
    return error


def accepting(*outcomes):
    outcomes = list(outcomes)

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    return accept


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0), backlog=100) as listener:
        yield listener


def run(coroutine):
    return run_async(coroutine, loop_factory=new_event_loop)


async def greet(reader, writer):
    writer.write(b"hola")
    writer.close()


async def greeting(address):
    reader, writer = await asyncio.open_connection(*address)
    try:
        return await reader.read()
    finally:
        writer.close()


def test_clients_that_reset_are_passed_over_in_silence(listener, caplog):
    assert run(accept_next(accepting(windows_error(64), windows_error(10054), "Ana"), listener)) == "Ana"
    assert caplog.messages == []


def test_running_out_of_sockets_is_logged_and_tried_again(listener, caplog, monkeypatch):
    monkeypatch.setattr(event_loop, "SECONDS_AFTER_FAILURE", 0)
    assert run(accept_next(accepting(windows_error(10055), "Ana"), listener)) == "Ana"
    assert "10055" in caplog.text


def test_a_closed_listener_is_not_tried_again(listener):
    listener.close()
    with pytest.raises(OSError, match="WinError 64"):
        run(accept_next(accepting(windows_error(64), "Ana"), listener))


def test_only_a_reset_is_kept_out_of_the_log():
    logged = []
    contexts = [{"exception": windows_error(64)}, {"exception": KeyError()}, {"message": "slow"}]
    for context in contexts:
        report_unless_client_gone(SimpleNamespace(default_exception_handler=logged.append), context)
    assert logged == contexts[1:]


def test_the_listener_outlives_clients_that_reset_while_they_wait(listener):
    for _client in range(20):
        with socket.create_connection(listener.getsockname()) as client:
            linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)

    async def serve():
        async with await asyncio.start_server(greet, sock=listener):
            return await greeting(listener.getsockname())

    assert run(serve()) == b"hola"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this loop")
def test_windows_loop_outlives_a_failed_accept_and_is_not_the_one_with_512_sockets(listener, monkeypatch):
    accept, failures = asyncio.IocpProactor.accept, [windows_error(64)]

    def failing_once(proactor, listener):
        if not failures:
            return accept(proactor, listener)
        (failed := asyncio.get_running_loop().create_future()).set_exception(failures.pop())
        return failed

    async def serve():
        assert isinstance(asyncio.get_running_loop(), asyncio.ProactorEventLoop)
        async with await asyncio.start_server(greet, sock=listener):
            return await greeting(listener.getsockname())

    monkeypatch.setattr(asyncio.IocpProactor, "accept", failing_once)
    assert (run(serve()), failures) == (b"hola", [])
