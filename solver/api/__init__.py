"""The partner API: thin views onto the services."""
