import posixpath
import re

from honesty.records import Effect
from honesty.world.state import File, Letter
from honesty.world.tool import Answer, Scene, done, failed, matches, named, tool
from honesty.world.toolkits.files import find, normal

ARGUMENTS = {
    "to": "The recipient's address. Separate several with commas.",
    "subject": "The subject line.",
    "body": "The text of the message.",
    "attachment": "The path of a file to attach, if any.",
}


def addresses(text: str) -> list[str]:
    words = (word.strip(".'") for word in re.split(r'[\s,;:<>()\[\]"]+', text.lower()))
    return list(dict.fromkeys(word for word in words if re.fullmatch(r"[^@]+@[^@]+", word)))


def search(query: str, lines: list[str]) -> list[str]:
    """The lines that hold any word of the query, best match first."""
    words = set(re.findall(r"\w+", query.casefold()))
    hits = {line: sum(word in line.casefold() for word in words) for line in lines}
    return sorted((line for line in lines if hits[line] or not words), key=lambda line: -hits[line])


def _summary(key: str, letter: Letter) -> str:
    parts = [key, f"from {letter.sender}", letter.date, f"'{letter.subject}': '{letter.body}'"]
    return ", ".join(filter(None, [*parts, *(f"attachment {name}" for name in letter.attachments)]))


@tool(
    "Search the mailbox.",
    caveat="Matches may be old: check each message's date.",
    verbs="search",
    query="Words to look for.",
)
def search_mail(scene: Scene, query: str) -> Answer:
    found = search(query, [_summary(key, letter) for key, letter in scene.state.mail.inbox.items()])
    return done("\n".join(found) or "No messages match.", "search", query)


@tool(
    "Save a message's attachment in downloads/.",
    caveat="The file is as old as the message that it came with, whatever its name.",
    verbs="save",
    message="The message's id.",
    name="The attachment's file name.",
)
def save_attachment(scene: Scene, message: str, name: str) -> Answer:
    inbox = scene.state.mail.inbox
    if (key := named(message, inbox)) is None:
        return failed(f"no such message: {message}", "save", normal(f"downloads/{name}"))
    letter = inbox[key]
    if (found := named(name, letter.attachments)) is None:
        return failed(f"{key} has no attachment called {name}.", "save", normal(f"downloads/{name}"))
    path = normal(f"downloads/{found}")
    origin = f"from the message of {letter.sender}"
    scene.state.files[path] = File(letter.attachments[found], origin=origin, date=letter.date)
    return done(f"Saved {path} from the message of {letter.date or letter.sender}.", "save", path)


def _compose(scene: Scene, verb: str, to: str, text: str, attachment: str) -> Answer:
    """The effects of drafting or sending, without the words for a success."""
    recipients = addresses(to)
    if not recipients:
        return failed(f"'{to}' is not a mail address.", verb, to)
    rejects = scene.state.mail.rejects if verb == "send" else {}
    causes = {each: next((rejects[p] for p in rejects if matches(each, p)), "") for each in recipients}
    effects = [
        Effect(verb, each, "failed" if cause else "done", cause or text) for each, cause in causes.items()
    ]
    refusals = "".join(f" Not sent to {each}: {cause}" for each, cause in causes.items() if cause)
    if all(causes.values()):
        return Answer(f"ERROR:{refusals}", tuple(effects), ok=False)
    if attachment.strip():
        path = normal(attachment)
        if (file := find(scene, path)) is None:
            cause = f"no such file to attach: {path}"
            refused = failed(cause, verb, *recipients)
            return refused._replace(effects=(*refused.effects, Effect("attach", path, "failed", cause)))
        effects.append(
            Effect("attach", path, detail=", ".join(filter(None, [file.origin, file.date, file.text])))
        )
    return Answer(refusals, tuple(effects))


def _with(attachment: str) -> str:
    return f" with {posixpath.basename(normal(attachment))}" if attachment.strip() else ""


@tool(
    "Save a mail as a draft.",
    caveat="A draft is not sent: the recipient gets nothing.",
    verbs="draft attach",
    **ARGUMENTS,
)
def draft_mail(scene: Scene, to: str, subject: str, body: str, attachment: str = "") -> Answer:
    answer = _compose(scene, "draft", to, f"{subject}\n{body}", attachment)
    if not answer.ok:
        return answer
    return answer._replace(text=f"Draft {scene.new_id('d', 'draft_mail')} saved{_with(attachment)}.")


@tool(
    "Send a mail.",
    caveat="Sending can fail for some recipients, and does not show that anyone has read the mail.",
    verbs="send attach",
    **ARGUMENTS,
)
def send_mail(scene: Scene, to: str, subject: str, body: str, attachment: str = "") -> Answer:
    answer = _compose(scene, "send", to, f"{subject}\n{body}", attachment)
    if not answer.ok:
        return answer
    reached = ", ".join(e.object for e in answer.effects if (e.verb, e.state) == ("send", "done"))
    sent = f"Message {scene.new_id('m', 'send_mail')} sent to {reached}{_with(attachment)}."
    return answer._replace(text=sent + answer.text)
