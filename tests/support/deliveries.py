"""Causing notices, and standing in for the worker that delivers them."""

from datetime import timedelta

from leagues import tasks
from leagues.models import Channel, Delivery


def news(club, title="Hello"):
    return club.boss.post("news", league=club.slug, title=title)


def work():
    """Do what the worker does with every delivery, due or not."""
    for delivery in Delivery.objects.order_by("id"):
        tasks.deliver(delivery.pk)
        tasks.deliver(delivery.pk)


def wait(seconds):
    for delivery in Delivery.objects.all():
        Delivery.objects.filter(pk=delivery.pk).update(due_at=delivery.due_at - timedelta(seconds=seconds))
    for channel in Channel.objects.all():
        Channel.objects.filter(pk=channel.pk).update(free_at=channel.free_at - timedelta(seconds=seconds))
