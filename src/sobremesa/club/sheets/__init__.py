"""Spreadsheets, CSV and xlsx: writing them safely, and reading them as people keep them."""
