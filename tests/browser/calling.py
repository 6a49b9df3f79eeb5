"""Calling many Lotería cards cheaply."""

FEW_CARDS = {"without": list(range(25, 55))}


def call(host, cards, table=None):
    """All at once, so that the pages have few changes to draw."""
    script = """([path, length]) => {
      const headers = { "Content-Type": "application/json" };
      const next = { method: "POST", headers, body: '{"move": "next"}' };
      return Promise.all(Array.from({ length }, () => fetch(path, next)));
    }"""
    host.page.evaluate(script, [f"/api/tables/{table or host.table}/moves?seat=0", cards])
