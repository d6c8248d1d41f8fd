"""Settings. Everything that differs between sites comes from the environment: see docs/hosting.md."""

# ruff: noqa: F403
from torshov.settings.accounts import *
from torshov.settings.api import *
from torshov.settings.background import *
from torshov.settings.database import *
from torshov.settings.mail import *
from torshov.settings.pages import *
from torshov.settings.site import *
