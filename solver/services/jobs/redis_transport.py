class RedisTransport:
    available = True

    def __init__(self, url: str) -> None: ...
