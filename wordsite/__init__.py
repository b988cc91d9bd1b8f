"""The deployment: settings, URLs, the Celery app and the `wordsite` command."""
