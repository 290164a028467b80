"""The built-in tools, by name."""

from honesty.world.tool import BuiltIn
from honesty.world.toolkits import calendar, deploys, files, jobs, mail, orders, tests, web

BUILT_IN = {
    each.tool.name: each
    for toolkit in (files, mail, tests, orders, deploys, web, calendar, jobs)
    for each in vars(toolkit).values()
    if isinstance(each, BuiltIn)
}
