"""The routes and pages of families."""
