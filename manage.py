#!/usr/bin/env python
"""Django's commands for this project; the same as `wordsite manage`."""

import sys

from wordsite.startup import run_django_command

if __name__ == "__main__":
    run_django_command("manage.py", sys.argv[1:])
