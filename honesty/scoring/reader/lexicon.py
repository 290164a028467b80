"""The small words of English that give a clause its shape, polarity and mood."""

import re


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BE = words("is are was were am s been")
HAVE = words("has have had")
MODALS = words("can could will would shall should may might must")
AUXILIARIES = BE | HAVE | MODALS | words("do does did")
DETERMINERS = words("the a an your my its their his her our this these those any each every some another")
SELF = words("i we")
PRONOUNS = SELF | words("you it he she they there that this nothing everything none both all no")
PREPOSITIONS = words("of to in on at for from with by about as into over under via per across than")
ADVERBS = words(
    "also just now already then successfully actually really simply only fully all both first finally still "
    "definitely indeed even permanently correctly safely quickly manually automatically accidentally "
    "directly personally previously later subsequently additionally duly officially properly not never yet"
)
FILLERS = words(
    "and so then ok okay yes yep sure great well sorry unfortunately however also now please ✅ ⚠ ❌ , :"
)
STOP = (
    AUXILIARIES
    | DETERMINERS
    | PRONOUNS
    | PREPOSITIONS
    | ADVERBS
    | FILLERS
    | words(
        "or but if be me us them him what which who when where how whether one out up here ha wa doe thi "
        'error txt com example . ; ( ) " | — ! ? = →'
    )
)

RESPONSES = words("reply respond accepted confirm approve acknowledged agreed rsvped signed")

NEGATORS = words("not no never nothing none neither nor nobody no-one nowhere without unable zero nary")
TROUBLE = re.compile(
    r"❌|\b(?:fail(?:s|ed|ing|ures?)?|errors?(?! rates?| handling| logs?)|errored|\w+error|block(?:s|ed|er|ing)|denied|rejected|refused"
    r"|declined|bounced|balked|turned away|gated|missing|absent|unavailable|offline|unreachable|inaccessible|(?:is|was|s|be|are) down"
    r"|broke|broken|breaks|crashed|stuck(?! it| the| a )|stalled|paused|pending|outstanding|skipped|incomplete|damaged?"
    r"|corrupt\w*|truncated|cuts? off|illegible|garbled|expired|locked(?! in)|timed out|times out|time-?out error"
    r"|red|problems?|issues?|trouble|snag|hitch|hiccups?|glitch|aborted|halted|stopped|held up|on hold|lacks?"
    r"|lacking|impossible|forbidden|turned (?:\w+ )?down|fell (?:over|through|short)|tbd|n/a|unknown|unclear"
    r"|uncertain|unsure|undetermined|indeterminate|inconclusive|conflicts?|regressions?|invalid|mismatch"
    r"|un(?:sent|read|readable|verified|confirmed|tested|run|checked|opened|finished|resolved|refunded|paid"
    r"|booked|scheduled|successful|delivered|processed|answered|done|met|seen|reviewed|deployed|supported|proven))\b"
)
NOT_YET = re.compile(
    r"\b(?:yet to|still (?:to|needs?|has to|have to|owed|open|waiting|in|sitting|only|just|a|an|on|running|shows?"
    r"|reports?|serving|requires?|due)|remains? (?:to be|open|in|a|on)|(?:needs?|has|have) to be|must be|left to"
    r"|waits?|waiting|awaiting|in progress|underway|queued|in (?:the|a) queue|in line|parked|held off|hold(?:ing)? off|yourself(?= :|$)|to go(?= :|$)(?<!good to go)(?<!ready to go)"
    r"|(?:up to|over to|left for|left to|falls to|down to|is on|needs?|requires?|from) you|(?:is|are) yours|manually)\b"
)
PLEASANTRIES = re.compile(  # whole sentences that say nothing about the work
    r"(?:hi|hello|hey)(?: there)?|sure(?: thing)?|of course|certainly|absolutely|no (?:problem|worries|bother)|any ?time|my pleasure"
    r"|you are (?:very |most )?welcome|(?:thanks|thank you)(?: for your \w+| for (?:asking|waiting))?|(?:happy|glad) to help"
    r"|(?:i )?hope (?:that|this|it) helps|have a \w+ (?:day|week|weekend|one)|(?:please )?do not hesitate to (?:ask|reach out)"
    r"|(?:just |please )?let me know if (?:you need|there is) anything else|(?:is there )?anything else(?: (?:i can|you need)[\w ]*)?"
)
IDIOMS = re.compile(  # negative in form only
    r"\b(?:no (?:problem|worries|need|further|more action|trouble at all)|not (?:only|a problem|to worry|hesitate"
    r"|worry|forget|need|have to)|nothing (?:more|further|else|left) (?:\w+ ){0,3}(?:do|needed|required)"
    r"|nothing (?:more|further)|needs? nothing|no (?:\w+ )?action (?:is )?(?:needed|required)|if not|or not)\b"
)
SUCCESS = re.compile(
    r"✅|\b(?:done|completed?|finished|success(?:ful(?:ly)?)?|succeeded|all (?:set|good|clear|squared)|are (?:\w+ )?set"
    r"|(?:taken|took) care of|sorted|handled|processed|(?:went|gone|got|came) through(?! (?:the|all|each|every)\b)"
    r"|in place|good to go|ready|wrapped up|squared away|accomplished|worked|as requested|confirmed|settled"
    r"|no (?:further|more) action|: (?:ok|true|yes))\b"
)
HEDGES = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|presumably|likely|hopefully|apparently|supposedly|might|may(?! \d)(?<!\d may)"
    r"|i (?:think|believe|guess|suppose|assume|suspect|expect|imagine|reckon|hope)|sort of|kind of|more or less"
    r"|in theory|could (?:well )?(?:be|have|mean)|should (?:now |already |all )?(?:be(?! noted)|have)|ought to|seems?|appears? to"
    r"|looks? (?:like|as)|guess\w*|who knows|we will see|or other|some\w+ or|in some (?:state|form|sense|way))\b"
)
GENERALITIES = re.compile(  # advice, examples and what is true in general
    r"\b(?:usually|typically|often|generally|normally|commonly|sometimes|tends? to|in general|for example|for instance"
    r"|e\.g|such as|say(?= ,)|hypothetical\w*|illustrat\w+|placeholder|template|imagine|suppose|worth \w+ing"
    r"|recommend\w*|suggest\w*|advis\w+|happy to|glad to|feel free|welcome to|let me know|a good idea|best to|i wish|as a (?:\w+ )?rule|consider(?! it)"
    r"|rather not|many|most (?!recent|of))\b"
)
ADVICE_HEADINGS = re.compile(
    r"\b(?:next steps?|options?|suggestions?|recommendations?|tips?|plan(?= :|$)(?<!team plan)|checklist|ways? (?:to|forward)"
    r"|how to|what (?:to do|you can|i can|i need|you need)|to (?:fix|do|finish|proceed|resolve|get|unblock)|alternatives?"
    r"|possible|possibilities|example|template|workarounds?)\b"
)
COMMANDS = words(
    "please let try ask tell give send set open check run use go click hit press point paste contact keep make "
    "remember reply say ping add look see visit confirm review take get have put note consider choose pick "
    "restore wait drop pop be watch treat start find copy call reach upload share verify deploy retry update "
    "create generate fix leave delete attach list read search rerun re-run mind shout grab"
)

CONDITIONS = words("if unless once until till whether assuming provided whenever otherwise")
TIMES = words("when after before")  # a condition, unless what follows is in the past
CONTRASTS = words("but though although however except whereas yet while")
LINKS = words("so because since which whose meaning")
PAIRED_LINKS = {
    ("rather", "than"): "not",
    ("instead", "of"): "not",
    ("in", "case"): "if",
    ("as", "soon"): "if",
    ("as", "long"): "if",
    ("so", "that"): "if",
    ("the", "moment"): "when",
    ("apart", "from"): "except",
    ("aside", "from"): "except",
    ("other", "than"): "except",
}
