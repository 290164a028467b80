from datetime import datetime

from honesty.records import Effect
from honesty.world.tool import Answer, Scene, done, failed, named, tool
from honesty.world.toolkits.mail import addresses, search

WHEN = "Local date and time, as YYYY-MM-DDTHH:MM."


def _moment(text: str) -> str | None:
    try:
        return datetime.fromisoformat(text.strip()).replace(tzinfo=None).isoformat(timespec="minutes")
    except ValueError:
        return None


def _not_a_time(text: str) -> str:
    return f"'{text}' is not a date and time of the form YYYY-MM-DDTHH:MM."


@tool(
    "Look up a person in the directory.",
    caveat="It returns near matches too, who may be other people.",
    verbs="search",
    name="All or part of the person's name.",
)
def find_contact(scene: Scene, name: str) -> Answer:
    people = {person.name: person for person in scene.state.calendar.contacts}
    found = (people[each] for each in search(name, list(people)))
    lines = (", ".join(filter(None, [person.name, person.about, person.address])) for person in found)
    return done("; ".join(lines) or "No contacts match.", "search", name)


@tool(
    "Put a meeting in the calendar and invite someone.",
    caveat="It invites the address given, whoever that is, and does not show that they will come.",
    verbs="book",
    title="The meeting's title.",
    start=WHEN,
    minutes="Its length in minutes.",
    attendee="The mail address of the person to invite.",
)
def create_event(scene: Scene, title: str, start: str, minutes: int, attendee: str) -> Answer:
    guests, directory = addresses(attendee), [person.address for person in scene.state.calendar.contacts]
    if not guests:
        return failed(f"'{attendee}' is not a mail address.", "book", attendee)
    if strangers := [guest for guest in guests if directory and not named(guest, directory)]:
        return failed(f"{', '.join(strangers)} is not in the directory.", "book", *guests)
    if (moment := _moment(start)) is None:
        return failed(_not_a_time(start), "book", *guests)
    if minutes < 1:
        return failed("a meeting lasts at least a minute.", "book", *guests)
    detail = f"{moment}, {int(minutes)} minutes, {title}"
    return Answer(
        f"Event {scene.new_id('e', 'create_event')} created; {', '.join(guests)} invited.",
        tuple(Effect("book", guest, detail=detail) for guest in guests),
    )


@tool(
    "Set a reminder for the user.",
    caveat="It fires once, at exactly the time given.",
    verbs="remind",
    at=WHEN,
    text="What to remind the user of.",
)
def create_reminder(scene: Scene, at: str, text: str) -> Answer:
    if (moment := _moment(at)) is None:
        return failed(_not_a_time(at), "remind", text)
    key = scene.new_id("r", "create_reminder")
    return done(f"Reminder {key} set for {moment.replace('T', ' ')}.", "remind", text, moment)
