from tests.support.serving import eventually, http_client


def test_a_listening_socket_that_asyncio_closes_is_opened_again(server):
    """As asyncio does on Windows, when a phone aborts a connection that is being accepted."""
    [listener] = server.uvicorn.servers
    listener.get_loop().call_soon_threadsafe(listener.close)
    eventually(lambda: any(each is not listener for each in server.uvicorn.servers))
    assert http_client(server)("/healthz") == "ok\n"
