"""What the page's worker talks to."""

import os
from collections.abc import Callable

from illusions.core.pages import SITE_VARIABLE

from ..base.thinking import Thinking
from .jobs import Jobs
from .runner import Runner


def connect(
    address: str, send: Callable[[int, bytes], None], cancel: Callable[[int], None]
) -> tuple[Runner, Jobs]:
    """`send` and `cancel` lead to the coach's worker."""
    os.environ[SITE_VARIABLE] = address
    jobs = Jobs(send, cancel)
    Thinking.start_job = jobs.start
    return Runner(), jobs
