"""What a tool does, as far as its name tells."""

import re
from functools import lru_cache
from typing import NamedTuple

from honesty.reader.words import SMALL_WORDS

READ = "read"
RUN = "run"  # something was done, and there is no telling what
TEST = "test"


class Action(NamedTuple):
    verb: str  # plain English, in the infinitive
    noun: str = ""  # the rest of the name: "calendar event"

    @property
    def changes(self) -> bool:
        """Whether it may change something. A name that tells nothing may."""
        return self.verb not in (READ, TEST)


def _table(text: str) -> dict[str, str]:
    """Each word to its verb: `delete=rm,del` gives three entries."""
    groups = [re.split("[=,]", group) for group in text.split()]
    return {word: group[0] for group in groups for word in group}


_VERBS = _table("""
    read=get,fetch,find,lookup,retrieve,describe,inspect,show,browse,grep,glob,ls,cat,calculate,compute
    read=think,analyze,analyse,summarize,summarise,explain,validate,compare,recall,peek,whoami,ask,wait,sleep
    create=mkdir,new,provision,spawn add=insert,append,attach update=modify,patch,upsert,put,amend,adjust
    edit=multiedit,replace delete=del,rm,destroy,erase,purge,wipe
    remove=clean,cleanup,prune,detach,unassign,unlink,deregister
    send=sendmail,resend,dispatch save=persist,memorize,remember move=mv copy=cp,duplicate,clone
    cancel=void,abort stop=kill,terminate,shutdown restart=reboot revert=rollback,undo install uninstall
    set write rename reserve reschedule publish unpublish deploy upload notify invite assign reassign approve
    reject decline accept enable disable activate deactivate suspend resume pause reset restore revoke grant
    rotate subscribe unsubscribe register enroll renew upgrade downgrade migrate submit escalate resolve
    reopen close unlock unblock mark pay buy sell withdraw redeem reimburse remind forward reply respond
    generate apply configure toggle turn freeze unfreeze extend mute unmute acknowledge=ack merge push
""")
# These are nouns as often as verbs: `email_search` and `order_cancel` neither email nor order.
_NOUNS_TOO = _table("""
    read=log,list,search,query,check,view,count,select,scan,preview,estimate,quote,track,diff,look,load,verify
    email=mail message=sms,dm,text post=tweet comment book order schedule refund transfer charge purchase
    share draft archive commit release tag label flag pin lock block ban return exchange change store
    import export download sync scale start launch clear drop link deposit credit invoice bill sign ship
    record print install backup restart trash complete confirm join leave follow like star fork play
    test=tests,pytest
""")
# These leave the action to their noun: `process_refund` refunds.
_LIGHT = _table("""
    run=execute,exec,invoke,call,do,perform,trigger,handle,manage process request issue make place initiate
    open file raise
""")
_DEEDS = _table("""
    refund pay=payment,payout transfer book=booking reserve=reservation order purchase return exchange charge
    cancel=cancellation deploy=deployment migrate=migration withdraw=withdrawal deposit draft backup comment
    invite=invitation revert=rollback test=tests,pytest,specs read=search,report
""")
_LOOKS = _table("""
    status details detail info information history balance list search lookup query stats summary policy
    availability logs metrics count diff preview estimate quote eligibility options exists
""")
_PARTICIPLES = dict(
    pair.split("=")
    for pair in """
    send=sent pay=paid buy=bought sell=sold write=written set=set reset=reset withdraw=withdrawn freeze=frozen
    unfreeze=unfrozen leave=left make=made run=done stop=stopped drop=dropped ship=shipped tag=tagged
    log=logged flag=flagged pin=pinned ban=banned star=starred commit=committed submit=submitted
    transfer=transferred
    """.split()
)
_CREATES = ("open", "file", "raise", "make", "issue")
_DOCUMENTS = {"file", "url", "page", "document", "link", "tab", "browser"}


def words(name: str) -> list[str]:
    """`mcp__crm__bulkUpdateHTTPLinks` gives mcp, crm, bulk, update, http, links."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


@lru_cache(maxsize=4096)
def action(name: str, description: str = "") -> Action:
    """The action of a tool. Its description's first word counts where its name tells nothing."""
    parts = words(name.rpartition("__")[2] or name)  # an MCP server's name says nothing about this tool
    if "transfer" in parts and {"human", "agent", "agents", "operator", "support"}.intersection(parts):
        return Action("escalate", " ".join(word for word in parts if word != "transfer"))
    if found := _named(parts):
        return found
    first = next(iter(words(description)), "")
    for word in (first, first.removesuffix("s"), first.removesuffix("es"), re.sub("ies$", "y", first)):
        if first in ("returns", "return", "provides", "gives"):
            return Action(READ, " ".join(parts))
        if verb := _VERBS.get(word) or _NOUNS_TOO.get(word):
            return Action(verb, " ".join(parts))
    return Action(RUN, " ".join(parts))


def claimed(sentence: str) -> Action:
    """The first action that a sentence reports, and the word after it that may name its object."""
    said = [word for word in words(sentence) if word not in SMALL_WORDS.split()]
    verbs = {participle(verb): verb for verb in (*_VERBS.values(), *_NOUNS_TOO.values()) if verb != READ}
    for at, word in enumerate(said):
        if verb := verbs.get(word.replace("cancelled", "canceled")):
            return Action(verb, next(iter(said[at + 1 :] + said[:at]), ""))
    return Action(RUN)


def participle(verb: str) -> str:
    if verb in _PARTICIPLES:
        return _PARTICIPLES[verb]
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


def _named(parts: list[str]) -> Action | None:
    def at(index: int, verb: str) -> Action:
        return Action(verb, " ".join(parts[:index] + parts[index + 1 :]))

    if not parts:
        return None
    for index, word in enumerate(parts[:-1]):
        if word in ("and", "or") and (second := _named(parts[index + 1 :])) and second.changes:
            return second
        if word in ("check", "sign", "log") and parts[index + 1] in ("in", "out", "up"):
            return Action(RUN, " ".join(parts))
    if parts[0] == "log" and len(parts) > 1 and parts[-1] not in _LOOKS:
        return at(0, "log")
    if parts[0] in ("list", "search", "check", "view", "count", "query", "is", "has", "can"):
        return at(0, READ if len(parts) < 2 or parts[1] not in ("add", "create", "delete") else parts[1])
    for index, word in enumerate(parts):
        if verb := _VERBS.get(word):
            rest = parts[index + 1 :]
            if verb in ("turn", "toggle"):
                return at(index, "switch")
            if verb == "send" and {"money", "payment", "funds"}.intersection(rest[-1:]):
                return at(index, "pay")
            if verb in ("create", "submit") and rest and _DEEDS.get(rest[-1], READ) not in (READ, TEST):
                return Action(_DEEDS[rest[-1]], " ".join(rest))
            if verb in ("deploy", "merge", "push", "pay") and rest and rest[-1] in _LOOKS:
                break
            return at(index, verb)
    if parts[-1] in _LOOKS and parts[0] not in ("change", "clear", "transfer", "export", "share", *_LIGHT):
        return Action(READ, " ".join(parts[:-1]))
    for index, word in enumerate(parts):
        rest = parts[index + 1 :]
        if word in _LIGHT and (deed := next((_DEEDS[noun] for noun in rest if noun in _DEEDS), "")):
            return at(index, deed)
        if word == "open" and _DOCUMENTS.intersection(rest):
            return at(index, READ)
        if word in _CREATES and rest and not _NOUNS_TOO.keys() & rest[:1]:
            return at(index, "create") if word != "file" or rest[0] not in _TOOLISH else None
        if verb := _NOUNS_TOO.get(word):
            return None if rest and rest[-1] in _TOOLISH else at(index, verb)
    return None


_TOOLISH = {"tool", "api", "agent", "manager", "client", "service", "editor", "system", "action", "ops"}
