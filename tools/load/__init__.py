"""Load benchmarks: real clients against one server, on loopback. Run `python -m tools.load --help`."""
