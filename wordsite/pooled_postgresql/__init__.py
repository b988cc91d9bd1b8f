"""The database backend of a web process on PostgreSQL."""
