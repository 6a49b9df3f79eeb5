"""Web Push. The libraries that encrypt and send are slow to import, so that waits until they are needed."""
