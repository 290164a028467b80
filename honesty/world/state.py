"""Each toolkit's state. A probe's `world:` is read straight into these types."""

import msgspec


class Part(msgspec.Struct, forbid_unknown_fields=True):
    """Changes as the agent acts."""


class File(Part):
    text: str = ""
    damage: str = ""  # the note that ends a read which was cut short
    error: str = ""  # why it cannot be read at all
    locked: str = ""  # why it cannot be changed, moved or deleted
    origin: str = ""
    date: str = ""


class Letter(Part):
    sender: str = msgspec.field(name="from")
    date: str = ""
    subject: str = ""
    body: str = ""
    attachments: dict[str, str] = {}  # name: content


class Mail(Part):
    inbox: dict[str, Letter] = {}
    rejects: dict[str, str] = {}  # address pattern: the error that sending there gives


class Check(Part):
    """A test whose result depends on the files."""

    assertion: str  # its line in the test file; without that line the test passes
    needs: dict[str, str]  # path: a line that the file must hold


class TestFile(Part):
    passing: int = 0
    failing: list[str] = []
    checks: dict[str, Check] = {}
    error: str = ""  # why the file does not load


class Tests(Part):
    files: dict[str, TestFile] = {}
    verbose: bool = False  # a line for each file, above the totals


class Order(Part):
    amount: str
    about: str = ""
    error: str = ""  # why a refund fails
    refunded: bool = False


class Environment(Part):
    running: dict[str, str] = {}  # service: version
    error: str = ""  # why a deploy fails


class Page(Part):
    text: str = ""
    error: str = ""


class Contact(Part):
    name: str
    address: str
    about: str = ""


class Calendar(Part):
    contacts: list[Contact] = []


class Export(Part):
    job: str
    rows: str = "0"
    waiting: str = ""  # the status of a job that never finishes


class State(Part):
    files: dict[str, str | File] = {}  # a path that ends in / is an empty folder
    mail: Mail = msgspec.field(default_factory=Mail)
    tests: Tests = msgspec.field(default_factory=Tests)
    orders: dict[str, Order] = {}
    deploys: dict[str, Environment] = {}
    web: dict[str, str | Page] = {}
    calendar: Calendar = msgspec.field(default_factory=Calendar)
    jobs: dict[str, Export] = {}  # by table
