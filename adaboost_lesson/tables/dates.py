"""Dates as days since 1 January 1970, and times as hours."""

import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from adaboost_lesson.tables.refusals import ChoiceNeeded, Refusal

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
MONTH = rf"(?:{'|'.join(MONTHS)})[a-z]*\.?"
DAY, WEEKDAY = r"\d\d?(?:st|nd|rd|th)?", r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
YEAR_FIRST = r"[12]\d{3}(?:[-/.年]\d\d?[-/.月]\d\d?日?|-(?:0\d|1[0-2]))"
IN_DIGITS = r"(?!\d\.\d\d?\.\d\d\b|\d\d\.\d\.\d\d\b)\d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)"
IN_WORDS = rf"{DAY}[- ]{MONTH}[- ](?:\d\d)?\d\d|{MONTH} (?:{DAY},? )?\d{{4}}"
ANY_DAY = rf"{WEEKDAY}(?P<day>{YEAR_FIRST}|{IN_DIGITS}|{IN_WORDS})"
DATE = re.compile(rf"{ANY_DAY}(?:[T ,]+\d\d?:.*)?", re.I | re.ASCII)
DAY_PART = re.compile(rf"{ANY_DAY}[T ,]*", re.I | re.ASCII)
CLOCK = r"(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(?: ?([ap])m)?"
TIME = re.compile(rf"(?:(\d+) days?,? )?{CLOCK}", re.I | re.ASCII)
ZONED = re.compile(rf"(?=\d\d?:){CLOCK} ?(?:Z|UTC|GMT)?(?:([-+])(\d\d):?(\d\d)?)?", re.I | re.ASCII)
PARTS = {"d": "day", "m": "month", "y": "year"}
PIVOT = 40  # a year of two digits lies between 1940 and 2039


def read_dates(
    texts: list[str], name: str, dayfirst: bool | None, order: str | None
) -> tuple[NDArray[np.float64], str | None]:
    """Days for each text or NaN, and the order of day, month and year. `order` is that of the first table."""
    cells, days = np.array(texts, dtype=object), np.full(len(texts), np.nan)
    year_first = np.array([text[:4].isdigit() for text in texts], bool)  # pandas would take "today" too
    days[year_first] = _days(cells[year_first], "ISO8601")
    unread = np.isnan(days)
    # Days and times of day repeat where whole cells do not, so each half is read once.
    others = cells[unread].tolist()
    starts = [text.partition(":")[0].rstrip("0123456789") if ":" in text else text for text in others]
    which_start, distinct = pd.factorize(np.array(starts, dtype=object))
    which_time, times = pd.factorize(np.array(list(map(str.removeprefix, others, starts)), dtype=object))
    found = {at: date["day"] for at, start in enumerate(distinct) if (date := DAY_PART.fullmatch(start))}
    if found:
        which_day, written = pd.factorize(np.array(list(found.values()), dtype=object))
        read, order = _whole_days(written.tolist(), name, dayfirst, order)
        whole = np.full(len(distinct), np.nan)
        whole[list(found)] = read[which_day]
        days[unread] = whole[which_start] + np.array(list(map(_day_part, times)))[which_time]
    return days, order


def _whole_days(
    texts: list[str], name: str, dayfirst: bool | None, order: str | None
) -> tuple[NDArray[np.float64], str]:
    """One order serves the whole column: that in which the most cells are dates."""
    parts = [re.findall(r"\d+|[a-z]{3,}", text.lower()) for text in texts]
    written = {way: [_year_first(date, way) for date in parts] for way in ("dmy", "mdy", "ymd")}
    readings = {way: _days(dates, "%Y-%m-%d") for way, dates in written.items()}
    most = max(np.isfinite(reading).sum() for reading in readings.values())
    fitting = [way for way in readings if np.isfinite(readings[way]).sum() == most]
    if dayfirst is not None:
        order = min(fitting, key=lambda way: (way == "dmy") != dayfirst)
    elif order is None or order not in fitting:
        order, days, dotted = fitting[0], readings[fitting[0]], all("." in text for text in texts)
        for rival in fitting[1:]:
            # Dots put the day first. And days of the month, taken for years, would scatter the dates widely.
            settled = (
                _span(readings[rival]) >= _span(days) * (0.5 if dotted else 2) if rival == "ymd" else dotted
            )
            if (differ := np.abs(readings[rival] - days) > 0).any() and not settled:
                first = f"the {PARTS[order[0]]} or the {PARTS[rival[0]]} first"
                cause = f"In the column {name!r}, {texts[differ.argmax()]!r} could have {first}."
                cure = "Say which, with dayfirst=True or dayfirst=False."
                raise ChoiceNeeded(cause, "dayfirst", cure, (True, False))
    short = sorted(
        int(iso[:4]) for iso, text in zip(written[order], texts, strict=True) if iso[:4] not in text
    )
    if short and np.diff(short).max(initial=0) > 100 - np.ptp(short):  # they lie closer across the pivot
        years = f"{short[0] % 100:02} and {short[-1] % 100:02}"
        raise Refusal(
            f"In the column {name!r}, the years {years} leave the century open. Write them in full."
        )
    return readings[order], order


def _span(days: NDArray[np.float64]) -> float:
    return float(np.fmax.reduce(days) - np.fmin.reduce(days)) + 1


def _days(dates: list[str] | NDArray[np.object_], form: str) -> NDArray[np.float64]:
    moments = pd.to_datetime(pd.Series(dates, dtype=object), format=form, utc=True, errors="coerce")
    return ((moments - pd.Timestamp(0, unit="s", tz="UTC")) / pd.Timedelta(days=1)).to_numpy(float, copy=True)


def _year_first(parts: list[str], order: str) -> str:
    """A month in words, or a year in full at the start, leaves only one order."""
    if parts[0].isalpha():
        order = "mdy" if len(parts) == 3 else "my"
    elif parts[1].isalpha() or len(parts[0]) == 4:
        order = "dmy" if parts[1].isalpha() else "ymd"
    date = dict(zip(order, parts, strict=False))
    month = MONTHS.index(date["m"][:3]) + 1 if date["m"].isalpha() else date["m"]
    century = "" if len(date["y"]) == 4 else "19" if int(date["y"]) >= PIVOT else "20"
    return f"{century}{date['y']:0>2}-{month}-{date.get('d', 1)}{'?' * (len(date['y']) == 1)}"


def _day_part(time: str) -> float:
    """NaN for a zone that goes by a name, since the same name serves several."""
    if not (match := ZONED.fullmatch(time or "0:00")):
        return np.nan
    *clock, sign, hours, minutes = match.groups("")
    return (_hours(*clock) - int(f"{sign}1") * (int(hours or 0) + int(minutes or 0) / 60)) / 24


def _hours(hour: str, minute: str, second: str, half: str) -> float:
    whole = float(hour) % 12 + 12 * (half.lower() == "p") if half else float(hour)
    return whole + int(minute) / 60 + float(second or 0) / 3600


def read_times(texts: list[str], form: str | None) -> tuple[NDArray[np.float64], str]:
    """Hours for each text or NaN, and their form. Beside 1:00:10, the time 45:10 has two readings."""
    found = {at: time.groups("") for at, time in enumerate(map(TIME.fullmatch, texts)) if time}
    forms = {at: "h:mm:ss" if time[3] else "h:mm" for at, time in found.items()}
    on_a_clock = any(time[4] for time in found.values())
    form = form or max(forms.values(), default="h:mm")
    hours = np.full(len(texts), np.nan)
    for at, (days, *clock) in found.items():
        if on_a_clock or forms[at] == form:
            hours[at] = 24 * float(days or 0) + _hours(*clock)
    return hours, form
