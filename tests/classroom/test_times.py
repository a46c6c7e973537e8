from datetime import UTC, datetime

import pytest
from babel.dates import format_date, format_time
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.classroom.tables.times import is_after, read_due, read_time, read_times
from quizgen.errors import QuizgenError


@pytest.mark.parametrize(
    "text",
    [
        "2026/10/05 1:05:00 CH",
        "2026/10/05 1:05:00 ÖS",
        "2026/10/05 1:05:00 μ.μ.",
        "2026/10/05 1:05:00 p. m.",
        "2026/10/05 1:05:00 nachm.",
        "2026/10/05 1:05:00 da tarde",
        "2026/10/05 1:05:00 PTG",
        "٢٠٢٦/١٠/٠٥ ١:٠٥:٠٠ م",
        "2026. 10. 5 오후 1:05:00",
        "2026년 10월 5일 월요일 오후 1시 5분",
        "2026年10月5日 星期一 13:05",
        "2026年 10月 5日(月曜日) 13:05",
        "Monday, 5 October 2026, 1:05 PM",
        "5 October 2026  1:05 PM",
        "Oct 5th, 2026 at 1:05pm",
        "5. Oktober 2026 um 13:05 Uhr",
        "lunes, 5 de octubre de 2026, 13:05",
        "lundi 5 octobre 2026 à 13h05",
        "5 października 2026 13:05",
        "5 октября 2026 г., 13:05",
        "2026. október 5., hétfő, 13:05",
        "5 tháng 10 2026, 1:05 CH",
        "5.10.2026 klo 13.05.00",
        "05.10.26 13:05",
        "26/10/05 13:05",
        "5-Oct-26 13:05",
        "2026-10-05T13:05:00.000",
        "20261005T130500",
    ],
)
def test_a_time_is_read_in_the_words_of_its_locale(text):
    assert read_time(text) == (datetime(2026, 10, 5, 13, 5),)


@pytest.mark.parametrize(
    "text",
    [
        "Montag, 5. Oktober 2026 um 13:05:00 Mitteleuropäische Sommerzeit",
        "Mon Oct 05 2026 13:05:00 GMT+0200 (Central European Summer Time)",
        "2026/10/05 1:05:00 PM MESZ",
        "2026/10/05 6:05:00 CH GMT+7",
        "2026/10/05 2:05:00 م غرينتش+3",
        "2026-10-05 07:05:00 -0400",
        "2026-10-05 19:05 SGT",
    ],
)
def test_a_zone_is_read_by_offset_or_name(text):
    assert read_time(text) == (datetime(2026, 10, 5, 11, 5, tzinfo=UTC),)


@pytest.mark.parametrize(
    "text",
    [
        "2026/10/05 1:05 XM",
        "2026/10/05 1:05 in the evening",
        "2026/10/05 1:05 AM PM",
        "2026/10/05 13:05 AM",
        "2026/10/05 13:05 XYZT",
        "2026/10/05 13:05 EST+3",
        "2026/10/05 13:05 14:05",
        "2026/10/05 13:05 7",
        "2026/10/05 13:05?",
        "Tuesday 5 October 2026 13:05",
        "5 listopada 2026 13:05",
        "5 October 13:05",
        "October 2026",
        "5/10/69 13:05",
    ],
)
def test_a_time_with_anything_left_over_or_missing_is_not_read(text):
    assert read_time(text) == ()


def test_a_marker_after_the_clock_is_not_another_languages_weekday():
    assert read_time("2026/10/10 12:05:00 SA") == (datetime(2026, 10, 10, 0, 5),)


def test_a_two_digit_year_keeps_both_readings_until_the_column_settles_it():
    assert read_time("26/10/27") == (datetime(2026, 10, 27), datetime(2027, 10, 26))
    assert read_time("10/5/26") == (datetime(2026, 10, 5), datetime(2026, 5, 10))
    assert read_times(["26/10/27", "26/10/05"])[0] == (datetime(2026, 10, 27),)
    assert read_times(["27/10/26", "05/11/26", "13/11/26"])[0] == (datetime(2026, 10, 27),)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.datetimes(datetime(2024, 1, 1), datetime(2035, 1, 1)),
    st.sampled_from(["en_US", "en_GB", "de", "fr", "es", "pt", "it", "nl", "sv", "fi", "ko", "ja"]),
    st.sampled_from(["short", "medium", "long", "full"]),
)
def test_what_a_locale_writes_is_read_back(time, locale, width):
    time = time.replace(microsecond=0)
    text = f"{format_date(time, width, locale)} {format_time(time, 'medium', locale=locale)}"
    assert time in read_time(text)


def test_rows_on_both_sides_of_a_clock_change_keep_their_order():
    [first], [second] = read_times(["2026/11/01 1:50 AM PDT", "2026/11/01 1:10 AM PST"])
    assert is_after(second, first)
    assert not is_after(first, second)


def test_a_due_time_is_read_whole():
    assert read_due("5 Oct 2026 5pm", None) == datetime(2026, 10, 5, 17)
    assert read_due("2026-12-05 17:00 CST", None) == datetime(2026, 12, 5, 23, tzinfo=UTC)
    assert read_due("2026-10-05 00:00", None) == datetime(2026, 10, 5)
    with pytest.raises(QuizgenError, match="time zone"):
        read_due("2026-10-05 17:00 XYZT", None)
