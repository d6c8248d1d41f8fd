"""The settings that a site would get from the environment as it is now."""

import runpy

from tests.support.shared import ROOT


def settings_read_afresh():
    settings = {}
    for module in sorted((ROOT / "torshov" / "settings").glob("[a-z]*.py")):
        settings |= runpy.run_path(str(module))
    return settings
