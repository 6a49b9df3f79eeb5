def pad() -> None:
    raise NotImplementedError
