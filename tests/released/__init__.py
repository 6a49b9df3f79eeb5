"""The two promises: what a release stored still opens, and what programs used in it still works.

Each release has a folder here, which `write.py` made with that release and which is never edited.
"""
