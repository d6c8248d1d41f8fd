from django import template

from accounts.mail.addresses import awaits_confirmation
from accounts.models import Visitor
from leagues.models import Receipt

register = template.Library()
register.filter(awaits_confirmation)


@register.simple_tag
def unread_notices(visitor: Visitor) -> int:
    """Count the unread notices up to 100, since the page says 99+ for any more."""
    unread = Receipt.objects.filter(member__user=visitor.pk or 0, is_read=False)
    return len(unread.order_by().values_list("pk")[:100])
