from wordsite.settings import *  # noqa: F403
from wordsite.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.traps"]
ROOT_URLCONF = "tests.support.traps.urls"
