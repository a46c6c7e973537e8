"""Time zones as they are written: a name may stand for more than one offset."""

from datetime import datetime, timedelta, tzinfo
from functools import cache

# By hours east of Greenwich. Written out, as the time zone database has dropped many of these.
_ABBREVIATED = {
    -10: "hst",
    -9: "akst",
    -8: "pst akdt",
    -7: "mst pdt",
    -6: "cst mdt",
    -5: "est cdt",
    -4: "ast edt",
    -3.5: "nst",
    -3: "adt art brt",
    -2.5: "ndt",
    0: "utc gmt z wet",
    1: "bst cet ist wat west",
    2: "cat cest eet ist sast",
    3: "ast eat eest idt msk trt",
    4: "gst",
    5: "pkt pst",
    5.5: "ist",
    5.75: "npt",
    6: "bst",
    7: "ict wib",
    8: "awst cst hkt myt pht pst sgt wita",
    9: "jst kst wit",
    9.5: "acst",
    10: "aest",
    10.5: "acdt",
    11: "aedt",
    12: "nzst",
    13: "nzdt",
}
ABBREVIATIONS = {  # each with its meanings, from west to east
    name: tuple(hours for hours, names in _ABBREVIATED.items() if name in names.split())
    for name in " ".join(_ABBREVIATED.values()).split()
}


class UnsureZone(tzinfo):
    """A zone name with several meanings. A time in it is only a clock time until it is compared."""

    def __init__(self, hours: tuple[float, ...] = ()) -> None:
        self.hours = hours

    def utcoffset(self, _: datetime | None) -> None:
        return None

    dst = tzname = utcoffset


@cache
def named_offsets(metazone: str, variant: str, year: int) -> tuple[float, ...]:
    """The hours that a CLDR name, such as Europe_Central's daylight time, can stand for."""
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    from babel.core import get_global

    hours: set[float] = set()
    for place in (place for place, own in get_global("meta_zones").items() if own == metazone):
        try:
            seasons = [datetime(year, month, 15, tzinfo=ZoneInfo(place)) for month in (1, 7)]
        except ZoneInfoNotFoundError:
            continue
        winter, summer = sorted(map(hours_east, seasons))
        if variant != "daylight":
            hours.add(winter)
        if variant != "standard" and summer != winter:
            hours.add(summer)
    return tuple(sorted(hours))


def hours_east(time: datetime) -> float:
    return (time.utcoffset() or timedelta()) / timedelta(hours=1)
