"""What stores tables, publishes their changes, and runs their bots and clocks. It knows nothing of HTTP."""
