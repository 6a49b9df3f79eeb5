"""Commands: each checks a request against a table, and then adds events to it or raises a `Refusal`."""
