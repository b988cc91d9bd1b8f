"""The site's own settings, with the yardstick views added."""

from wordsite.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.api.yardsticks"
