import gc
import os

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from torshov.hosting.running import mark_as_running

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "torshov.settings")

application = get_wsgi_application()
mark_as_running()
# Loads every view now, so that no request waits for it and `gunicorn --preload` shares it among its workers.
get_resolver().url_patterns  # noqa: B018
# Requests leave cycles behind, which the batch's threshold would let pile up. With all that is loaded by now
# set aside, collecting them often costs little.
gc.collect()
gc.freeze()
gc.set_threshold(10_000, 2, 2)
