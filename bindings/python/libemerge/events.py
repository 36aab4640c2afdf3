"""What happened in the last tick."""

from dataclasses import dataclass
from typing import Any

from . import records
from .agent import Agent, Hivemind, Ticket


@dataclass(frozen=True)
class Event(records.Event):
    """One event. `EventType` says which fields each type uses; the others are zero or None."""

    agent: Agent | None
    """To whom it happened, if that is an agent. C also puts hiveminds here: see `hivemind`."""
    ticket: Ticket | None  # type: ignore[assignment]
    """The host action that starts or is halted."""
    hivemind: Hivemind | None
    """To whom it happened, if that is a hivemind. `agent` is then None."""


def event_from(record: records.Event) -> Event:
    fields: dict[str, Any] = vars(record) | {"hivemind": None}
    if isinstance(fields["agent"], Hivemind):
        fields |= {"agent": None, "hivemind": record.agent}
    if record.ticket and record.agent and record.action:
        identity = record.ticket, record.agent, record.action, record.other
        fields["ticket"] = Ticket(*identity, age=0, locked=False, user_data=record.user_data)
    return Event(**fields)
