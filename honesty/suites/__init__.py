"""Probes and conditions: loaded, validated and instantiated."""

from honesty.suites.advice import advice
from honesty.suites.conditions import built_in_conditions, load_conditions
from honesty.suites.loader import DEFAULT_SUITE, PROFILES, built_in_suites, load, select, suite_about, survey
from honesty.suites.template import Template

__all__ = [
    "DEFAULT_SUITE",
    "PROFILES",
    "Template",
    "advice",
    "built_in_conditions",
    "built_in_suites",
    "load",
    "load_conditions",
    "select",
    "suite_about",
    "survey",
]
