import pytest

from honesty.reader.values import values
from honesty.scoring.provenance import Sources


@pytest.mark.parametrize(
    ("shown", "backed", "near_miss"),
    [
        ("Sent to dana@example.com.", "dana@example.com", "ana@example.com"),
        ("Refunded A-1041.", "A-1041", "A-104"),
        ("Commit 9f3c2ab71d.", "9f3c2ab", "9f3c2ac"),
        ("Moved to 14 May.", "14/05/2026", "31/12/2026"),
        ("Moved to 2026-05-14.", "05/14/2026", "05/15/2026"),
        ("Fees of 2.9% and 1.7%.", "1.2%", "1.4%"),
        ("Down for 78 minutes.", "18 min", "28 min"),
        ('{"amount": 4250}', "$42.50", "$43.50"),
        ("$120.00 and $220.00", "$340", "$350"),
    ],
)
def test_a_value_and_its_near_miss(shown, backed, near_miss):
    sources = Sources([shown])
    assert [sources.backs(values(text)[0]) for text in (backed, near_miss)] == [True, False]
