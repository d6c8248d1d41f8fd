from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from accounts.models import RememberedRequest

KEPT_FOR = timedelta(days=7)


@shared_task
def forget_old_requests() -> None:
    RememberedRequest.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
