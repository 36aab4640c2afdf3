"""A squad's shared picture of its targets, its alert level and its search."""

from typing import TYPE_CHECKING, Unpack

from . import raw
from ._marshal import optional_vec3
from .arrays import Records
from .blackboard import Blackboard
from .body import Thing
from .enums import Alert
from .records import HivemindDesc, HivemindOptions, HivemindState, Target
from .values import Id, Vector

if TYPE_CHECKING:
    from .agent import Agent


class Hivemind(Thing):
    """An agent joins by setting its `hivemind`."""

    @property
    def settings(self) -> HivemindDesc:
        return self.world._native.record(HivemindDesc, raw.emerge_hivemind_get, self)

    def update(self, **changes: Unpack[HivemindOptions]) -> None:
        self.world._native.update(raw.emerge_hivemind_get, raw.emerge_hivemind_set, changes, self)

    @property
    def blackboard(self) -> Blackboard:
        """Its entry `x` is `squad.x` in trees."""
        return Blackboard(self)

    @property
    def state(self) -> HivemindState:
        return self.world._native.record(HivemindState, raw.emerge_get_hivemind_state, self)

    def members(self) -> list["Agent"]:
        return list(map(self.world.agent, self.world._native.array(raw.emerge_get_members, self)))

    def targets(self) -> list[Target]:
        return self.world._native.records(Target, raw.emerge_get_targets, self)

    def search(self) -> Records:
        """The places that its search has spread to: `searcher`, `position` and `likelihood`."""
        return self.world._native.array(raw.emerge_get_search, self)

    def set_alert(self, alert: Alert, position: Vector | None = None) -> None:
        """Above low alert, a search starts from `position`."""
        self.world._native.call(raw.emerge_hivemind_set_alert, self, alert, optional_vec3(position))

    def forget(self, body: Id) -> None:
        self.world._native.call(raw.emerge_hivemind_forget, self, body)

    def destroy(self) -> None:
        self.world._native.call(raw.emerge_hivemind_destroy, self)

    def _summary(self) -> str:
        state = self.state
        return f"{state.members} members, alert {state.alert.name}"
