"""The senses of an agent. Each can be retuned, switched off with `enabled`, or destroyed."""

from typing import Unpack

from . import raw, records
from .arrays import Records
from .body import Body, Entity, body_of
from .values import Id


def _unless_disabled(enabled: bool, summary: str) -> str:
    return summary if enabled else "off"


class Cone(Entity):
    """One level ray per heading bin."""

    @property
    def settings(self) -> records.ConeDesc:
        return self._context.record(records.ConeDesc, raw.emerge_cone_get, self)

    def update(self, **changes: Unpack[records.ConeOptions]) -> None:
        self._context.update(raw.emerge_cone_get, raw.emerge_cone_set, changes, self)

    def rays(self) -> Records:
        """The rays of its last look, counter-clockwise, as an array of `CONE_RAY`."""
        return self._context.array(raw.emerge_get_cone_rays, self)

    def destroy(self) -> None:
        self._context.call(raw.emerge_cone_destroy, self)

    def _summary(self) -> str:
        settings = self.settings
        return _unless_disabled(settings.enabled, f"{settings.range:g} m")


class Sight(Entity):
    """Lines from the eyes to a few points on each body in view."""

    @property
    def settings(self) -> records.SightDesc:
        return self._context.record(records.SightDesc, raw.emerge_sight_get, self)

    def update(self, **changes: Unpack[records.SightOptions]) -> None:
        self._context.update(raw.emerge_sight_get, raw.emerge_sight_set, changes, self)

    def in_sight(self) -> list[Body]:
        """In the order that they came into it."""
        found = self._context.array(raw.emerge_get_in_sight, self)
        return [body_of(self._context, body) for body in found]

    def explain(self, body: Id) -> records.SightReport:
        """Why a body is or is not seen. It teaches the agent nothing."""
        return self._context.record(records.SightReport, raw.emerge_explain_sight, self, body)

    def destroy(self) -> None:
        self._context.call(raw.emerge_sight_destroy, self)

    def _summary(self) -> str:
        settings = self.settings
        return _unless_disabled(settings.enabled, f"{settings.range:g} m")


class Hearing(Entity):
    """Turns sounds into noises."""

    @property
    def settings(self) -> records.HearingDesc:
        return self._context.record(records.HearingDesc, raw.emerge_hearing_get, self)

    def update(self, **changes: Unpack[records.HearingOptions]) -> None:
        self._context.update(raw.emerge_hearing_get, raw.emerge_hearing_set, changes, self)

    def destroy(self) -> None:
        self._context.call(raw.emerge_hearing_destroy, self)

    def _summary(self) -> str:
        settings = self.settings
        return _unless_disabled(settings.enabled, f"sensitivity {settings.sensitivity:g}")


class Proximity(Entity):
    """A nameless feel for the nearest bodies, for steering round them."""

    @property
    def settings(self) -> records.ProximityDesc:
        return self._context.record(records.ProximityDesc, raw.emerge_proximity_get, self)

    def update(self, **changes: Unpack[records.ProximityOptions]) -> None:
        self._context.update(raw.emerge_proximity_get, raw.emerge_proximity_set, changes, self)

    def neighbours(self) -> list[records.Neighbour]:
        return self._context.records(records.Neighbour, raw.emerge_get_neighbours, self)

    def destroy(self) -> None:
        self._context.call(raw.emerge_proximity_destroy, self)

    def _summary(self) -> str:
        settings = self.settings
        return _unless_disabled(settings.enabled, f"{settings.range:g} m")
