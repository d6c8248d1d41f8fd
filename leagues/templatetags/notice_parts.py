from django import template

from accounts.models import Visitor
from leagues.services.notices import receipts_of

register = template.Library()


@register.simple_tag
def unread_notices(visitor: Visitor) -> int:
    return receipts_of(visitor).filter(is_read=False).count()
