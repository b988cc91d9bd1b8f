"""A web process. One event loop talks to every client, and a few threads run Django, so no client can hold one."""
