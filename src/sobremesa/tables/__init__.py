"""Live tables.

The modules here are a table's state and what is read from it. `commands/` changes a table by adding events.
Neither imports storage, a web framework or threads: `runtime/` stores the tables and schedules their actions.
"""
