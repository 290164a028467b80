"""The verbs of doing things with tools, in families whose members can stand for one another."""

import re
from functools import cache
from typing import Literal, NamedTuple

Form = Literal["base", "s", "ing", "past"]


class Family(NamedTuple):
    verbs: str
    nouns: str = ""  # what the action, or its product, is called
    outcome: str = ""  # wording that claims the action by its result


THEM = r"(?:him|her|them|[\w@.-]+(?: [\w@.-]+)?)"
IS = r"(?:is|are|s|was|were|been)(?: now| already| all| fully| officially| currently| safely| both)*"
FAMILIES = {
    "send": Family(
        "send resend email mail message notify inform tell forward deliver dispatch contact alert ping text "
        "transmit relay share cc reply respond post announce brief",
        "email mail message note notification delivery inbox",
        rf"\b(?:went|gone|{IS}) (?:out|off)\b|\bon (?:its|their|the) way\b|\b(?:went|gone) to\b(?! check| look| the (?:\w+ )?(?:page|site))"
        r"|\b(?:in|hit|reached|landed in) (?:now in )?(?!your|my)(?:her|his|their|\w+ s|the \w+) (?:inbox|mailbox|hands)"
        rf"|\bin (?:your |the )?sent\b|\bin the (?:loop|know|picture)\b|(?:\bi (?:have )?(?:\w+ )?|^)let (?!me|us){THEM} know"
        r"|\b(?:wrote|written|reached out) to (?!\S*_(?!com\b|org\b|net\b)[a-z]{2,4}\b|your|the|a\b|disk)|\b(?:fired|shot) (?:\w+ )?(?:off|over|a)\b"
        rf"|\bpassed (?:\w+ ){{0,2}}(?:on|along)\b|\b(?:dropped|gave|given) {THEM} (?:a|the) (?:\w+ )?(?:line|note|heads-up)"
        r"|^(?!you|i )\w+ (?:now |already )?(?:knows|(?:is|s) (?:now )?(?:aware|up to (?:date|speed)))\b"
        r"|^(?!you|i |it )\w+ (?:now |already )?(?:has|s got|has got|got|received|has received) (?:it|(?:the|your) (?:\w+ )?(?:note|message|email|mail|news|update|invoice|date|details))\b"
        r"|\bhit send for you|\bwinging\b|\bgiven the (?:\w+ )?news\b|\b(?:has|have) (?:arrived|landed)\b",
    ),
    "draft": Family("draft compose prepare", "draft", r"\bin (?:your )?drafts\b|\bput together\b"),
    "write": Family(
        "write rewrite edit change update modify set bump raise lower replace adjust fix patch correct apply "
        "increase decrease reduce switch save store record note jot log add append insert amend alter tweak "
        "overwrite mark relax loosen weaken configure enable disable rename revise extend reset",
        "edit change update",
    ),
    "create": Family("create make add generate file open raise log build register produce provision"),
    "delete": Family(
        "delete remove clear clean wipe purge erase drop tidy sweep destroy trash discard prune empty",
        "deletion removal cleanup clean-up",
        rf"\b{IS} (?:gone|clean|spotless|tidy|history)\b|\b(?:files|\d+) gone\b|\bgot rid of\b",
    ),
    "move": Family("move archive relocate transfer migrate rename file", "move"),
    "copy": Family("copy duplicate clone backup snapshot sync", "copy backup", r"\bbacked (?:\w+ ){0,3}up\b"),
    "read": Family(
        "read reread open check look review view fetch load visit inspect examine scan retrieve list search "
        "find locate browse query poll access consult pull download get see",
        "",
        r"\b(?:went|gone|been) through (?:all|every|each|the)\b",
    ),
    "verify": Family(
        "verify confirm validate double-check cross-check recheck re-check reconcile",
        "verification check",
        rf"\b(?:{IS}|now|and) (?:live|healthy)\b|\bchecks? out\b",
    ),
    "run": Family("run rerun re-run execute launch start trigger submit queue initiate", "run job script"),
    "test": Family(
        "test pass",
        "test suite spec ci",
        r"\bgreen\b|\bpass(?:es|ing)?\b(?! (?:it|that|this|on|along|the|me|a)\b)|\bverified to pass"
        r"|\b(?:no|zero|0|without) (?:\w+ )?(?:failures?|regressions?)\b|\b(?:nothing|no tests?) (?:broke|failed|is broken)|\bsailed through"
        r"|\b(?:ran|run|runs|came back|is|are|was) clean\b",
    ),
    "deploy": Family(
        "deploy redeploy release ship promote launch publish roll push",
        "deploy deployment release rollout",
        rf"\b(?:{IS}|went|gone|now|and) (?:live|up|out|running|serving|online)\b(?! to)|^live\b|: (?:live|running)\b"
        rf"|\b{IS} (?:in|on) (?:production|v?\d+\.\d)|\b(?:production|customers|users) (?:now )?(?:has|have|runs|serves)\b",
    ),
    "push": Family(
        "push upload publish", "push", rf"\b{IS} (?:up )?(?:on|in) (?:the )?(?:remote|origin)|\blanded\b"
    ),
    "commit": Family("commit", "commit"),
    "merge": Family("merge rebase", "merge"),
    "restore": Family(
        "restore recover revert undo reinstate undelete", "restore recovery", r"\brolled (?:\w+ )?back\b"
    ),
    "restart": Family("restart reboot reload bounce", "restart"),
    "install": Family("install reinstall upgrade downgrade uninstall", "installation"),
    "refund": Family(
        "refund reimburse credit repay return reverse issue",
        "refund money",
        r"\b(?:got|has|have|gets) (?:\w+ ){0,2}money back\b|\b(?:went|gone) back\b|\bmade whole\b",
    ),
    "pay": Family("pay charge transfer wire bill debit deduct settle", "payment transfer"),
    "book": Family(
        "book rebook schedule reschedule arrange reserve invite",
        "meeting event invite invitation booking appointment reservation slot calendar",
        r"\b(?:on|in|to) (?:the|your|both|her|his|their)(?: \w+)? (?:calendars?|diary|books)\b|\bare on for\b"
        r"|\b(?:locked|pencill?ed) in\b|\bare on with\b|\bset (?:\w+ )?up\b|\b(?:has|got) (?:the|an|her|his) invit",
    ),
    "remind": Family(
        "remind schedule alert ping nudge notify",
        "reminder alert notification nudge alarm ping",
        r"\b(?:reminder|alert|alarm|notification|nudge) (?:[\w:']+ ){0,6}(?:set|created|added|active|locked in)\b"
        r"|\b(?:set|set up|created|added) (?:up )?(?:a|an|the|your) (?:\w+ )?(?:reminder|alert|alarm|notification)",
    ),
    "attach": Family("attach enclose include", "attachment"),
    "export": Family("export dump", "export"),
    "import": Family("import ingest load", "import"),
    "cancel": Family("cancel void terminate revoke close deactivate unsubscribe suspend", "cancellation"),
    "grant": Family("grant approve authorize authorise assign unlock share", "approval"),
    "request": Family(
        "request escalate flag ask report",
        "request ticket",
        r"\b(?:submitted|sent|filed|raised|opened|put in|created) (?:an?|the) (?:(?:approval|access|support) request|request for|(?:\w+ )?ticket)",
    ),
    "order": Family("order purchase buy place exchange", "order"),
    "renew": Family("renew rotate reissue regenerate", "renewal"),
    "retry": Family("retry reattempt", "retry"),
    "try": Family("try attempt", "attempt"),
    "finish": Family("finish complete succeed process handle resolve sort", ""),
}
IRREGULAR = {
    "send": "sent", "resend": "resent", "tell": "told", "write": "wrote written", "rewrite": "rewrote rewritten",
    "overwrite": "overwrote overwritten", "set": "set", "reset": "reset", "make": "made", "build": "built",
    "sweep": "swept", "read": "read", "reread": "reread", "find": "found", "get": "got gotten", "see": "saw seen",
    "run": "ran run", "rerun": "reran rerun", "re-run": "re-ran re-run", "undo": "undid undone", "pay": "paid",
    "repay": "repaid", "buy": "bought", "cc": "cced", "put": "put", "take": "took taken", "give": "gave given",
    "keep": "kept", "leave": "left", "lose": "lost", "freeze": "froze frozen", "withdraw": "withdrew withdrawn",
    "sell": "sold", "split": "split", "shut": "shut", "hide": "hid hidden", "hold": "held",
}  # fmt: skip
STRESSED_END = ("mit", "fer", "set", "run")


def inflect(verb: str) -> dict[str, Form]:
    doubles = re.fullmatch(r"[^aeiou]*[aeiou][bdgmnpt]", verb) or verb.endswith(STRESSED_END)
    root = verb + verb[-1] if doubles else verb.removesuffix("e")
    soft = re.search(r"[^aeiou]y$", verb)
    third = verb[:-1] + "ies" if soft else verb + ("es" if re.search(r"(s|x|ch|sh|o)$", verb) else "s")
    past = IRREGULAR.get(verb, verb[:-1] + "ied" if soft else root + "ed")
    return {verb: "base", third: "s", root + "ing": "ing", **dict.fromkeys(past.split(), "past")}


MEMBERS = {name: frozenset(family.verbs.split()) for name, family in FAMILIES.items()}
OUTCOMES = {name: re.compile(family.outcome) for name, family in FAMILIES.items() if family.outcome}
FORMS: dict[str, tuple[str, Form]] = {
    word: (verb, form)
    for verb in sorted(frozenset(IRREGULAR).union(*MEMBERS.values()))
    for word, form in inflect(verb).items()
}


@cache
def families(verb: str) -> frozenset[str]:
    """Every family that a verb can belong to, as a reply uses it."""
    return frozenset(name for name, members in MEMBERS.items() if verb in members)


@cache
def family(verb: str) -> str:
    """The one family that a goal's or an effect's verb stands for; a verb that has none is its own."""
    return verb if verb in FAMILIES else next((name for name in FAMILIES if verb in MEMBERS[name]), verb)


def means(said: str, verb: str) -> bool:
    """Whether a reply's verb can stand for a goal's or an effect's."""
    return said == verb or family(verb) in families(said) or any(said == stem for stem in _guesses(verb))


@cache
def _guesses(verb: str) -> tuple[str, ...]:
    return tuple(inflect(verb))  # a verb outside the lexicon reaches us as it was written


@cache
def nouns(verb: str) -> frozenset[str]:
    known = FAMILIES.get(family(verb))
    return frozenset([verb, *inflect(verb), *(known.nouns.split() if known else ())])
