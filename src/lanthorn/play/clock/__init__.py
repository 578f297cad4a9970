"""Time in the story. Other features read `clock(table)`, and derive from `FollowsTime` to hear of its passing."""

from lanthorn.play.clock.following import FollowsTime, TimeSpan
from lanthorn.play.clock.passing import EndSession, PassTime
from lanthorn.play.clock.state import DAY, HOUR, MONTH, WEEK, Clock, clock

__all__ = ["DAY", "HOUR", "MONTH", "WEEK", "Clock", "EndSession", "FollowsTime", "PassTime", "TimeSpan", "clock"]
