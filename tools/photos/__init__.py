"""Renders scenes of tiles, trains the networks that read photos, and measures them. See docs/photos.md."""
