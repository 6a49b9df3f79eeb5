"""The referee of Lotería."""
