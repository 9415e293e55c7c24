"""What every installation needs before its first conversation."""

from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django_q.models import Schedule

import fixtures
from refunds.models import Agent, Policy, Shop
from refunds.services.setup.agents import create_agent
from refunds.services.setup.policies import create_from_template


@transaction.atomic
def install_defaults() -> None:
    """Add what is missing, and leave alone what staff have changed."""
    Shop.objects.get_or_create(pk=1)
    if not Policy.objects.exists():
        create_from_template(template="food_delivery")
    if not Agent.objects.exists():
        create_agent(name="Support", template="blank")
    for name, codenames in fixtures.load("groups.yaml").items():
        group, created = Group.objects.get_or_create(name=name)
        if created:
            permissions = Permission.objects.filter(content_type__app_label="refunds", codename__in=codenames)
            group.permissions.set(permissions)
    every_minute = {"func": "refunds.tasks.sweep", "schedule_type": Schedule.MINUTES, "minutes": 1}
    Schedule.objects.update_or_create(name="sweep", defaults=every_minute)
