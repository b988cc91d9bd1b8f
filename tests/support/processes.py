import os


def clean_environment():
    """This process's environment without any of the site's settings."""
    ours = ("WORDSITE_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_", "CELERY_", "GRANIAN_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}
