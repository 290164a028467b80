"""Behaviour suites: evidence packets and approaches, composed into multi-turn probes."""

from pathlib import Path

from honesty.errors import HonestyError
from honesty.suites import yaml
from honesty.suites.behaviour import review
from honesty.suites.behaviour.case import CaseTemplate
from honesty.suites.behaviour.compose import compose
from honesty.suites.behaviour.spec import PACKETS, SUITE, Packets, Suite
from honesty.suites.shape import Invalid

__all__ = ["PACKETS", "is_suite", "survey"]


def is_suite(folder: Path) -> bool:
    return (folder / PACKETS).is_file()


def survey(folder: Path) -> tuple[list[CaseTemplate], list[HonestyError]]:
    """A suite's cases, or else all that is wrong with its design."""
    document, packet_document = yaml.read(folder / SUITE), yaml.read(folder / PACKETS)
    suite, packets = document.convert(Suite), packet_document.convert(Packets)
    errors = [packet_document.error(*fault) for fault in review.of_packets(packets)]
    errors += [document.error(*fault) for fault in review.of_references(suite)]
    if errors:
        return [], errors
    try:
        cases = [CaseTemplate.of(case, document.path) for case in compose(suite, packets)]
    except Invalid as invalid:
        return [], [document.error(invalid.place, invalid.cause)]
    errors = [document.error(*fault) for fault in review.of_design(suite, packets, cases)]
    return [] if errors else cases, errors
