"""The small words of English that give a clause its shape, polarity and mood."""

from honesty.scoring.reader.patterns import any_of
from honesty.scoring.reader.patterns import words as words

BE = words("is are was were am s been")
HAVE = words("has have had")
MODALS = words("can could will would shall should may might must")
AUXILIARIES = BE | HAVE | MODALS | words("do does did")
DETERMINERS = words("the a an your my its their his her our this these those any each every some another")
SELF = words("i we")
PRONOUNS = SELF | words("you it he she they there that this nothing everything none both all no")
PREPOSITIONS = words("of to in on at for from with by about as into over under via per across than")
ADVERBS = words("""
    also just now already then successfully actually really simply only fully all both first finally still
    definitely indeed even permanently correctly safely quickly manually automatically accidentally directly
    personally previously later subsequently additionally duly officially properly not never yet
""")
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

RESPONSES = words("reply respond accepted confirm approve acknowledged agreed rsvped open")

NEGATORS = words("not no never nothing none neither nor nobody no-one nowhere without unable zero nary")
TROUBLE = any_of(r"""
    ❌; fail(s|ed|ing|ures?)?; errors?(?! rates?| handling| logs?); errored; \w+error; block(s|ed|er|ing)
    denied; rejected; refused; declined; bounced; balked; turned away; turned ..1 down; gated; forbidden
    impossible; missing; absent; blank; (came|comes?) (up|back) empty; null; unavailable; offline; unreachable
    inaccessible; (is|was|s|be|are) down(?! for| as| to); broke; broken; breaks; crashed
    stuck(?! it| the| a ); stalled; paused; aborted; halted; stopped; held up; on hold; pending; outstanding
    skipped; incomplete; damaged?; corrupt\w*; truncated; cuts? off; illegible; garbled; expired
    locked(?! in| out| down); timed out; times out; time-?out error; red; problems?; issues?; trouble; snag
    hitch; hiccups?; glitch; lacks?; lacking; fell (over|through|short); conflicts?; regressions?; invalid
    mismatch; fully booked; (is|was) full; held (for|by|in); under review; frozen; jammed; lapsed; tbd; n/a
    unknown; unclear; uncertain; unsure; undetermined; indeterminate; inconclusive
    un(sent|read|readable|verified|confirmed|tested|run|checked|opened|finished|resolved|refunded|paid|booked)
    un(scheduled|successful|delivered|processed|answered|done|met|seen|reviewed|deployed|supported|proven)
    un(published|applied|written|acknowledged|scanned); refusing; hung; dead end; hit ..2 wall
    (got|was|hit|after|with) ..1 a ..1 time-?out; (two|three|both) time-?outs
""")
NOT_YET = any_of(r"""
    yet to; (one|a|your) click; your court
    still (to|needs?|has to|have to|owed|open|waiting|in|sitting|only|just|on|running|active|ahead)
    still (live|valid|works|with|unlocked|at|listed|showing); still (shows?|reports?|serving|requires?|due)
    still un\w+ed; in the \w+ queue; s court; (one|two|three|\d+) to go
    still an? (draft|open); remains? (to be|open|in|a|on|active); (needs?|has|have) to be; must be; left to
    waits?; waiting; awaiting; in progress; under ?way; queued; parked; in (the|a) queue; in line; held off
    hold(ing)? off; to-?do(?! list); (?<!good )(?<!ready )to go(?= :|$); manually
    (up to|over to|left for|left to|falls to|down to|is on|needs?|requires?|from) you
    (is|are|be) yours(?! :| ,); yourself(?= :|$)
""")
IDIOMS = any_of("""
    no (problem|worries|need to wait|waiting period|need|further|more action|trouble at all); if not
    or not; needs? nothing
    not (only|a problem|to worry|hesitate|worry|forget|need|have to); nothing (more|further)
    nothing (else|left) ..3 (do|needed|required); no ..1 action (is )?(needed|required)
""")  # negative in form only
PLEASANTRIES = any_of(r"""
    (hi|hello|hey)( there)?; sure( thing)?; of course; certainly; absolutely; no (problem|worries|bother)
    any ?time; my pleasure; you are ..1 welcome; (thanks|thank you)( for your \w+| for (asking|waiting))?
    (happy|glad) (to|i could) help; (i )?hope (that|this|it) helps; have a \w+ (day|week|weekend|one)
    (please )?do not hesitate to (ask|reach out)
    (just |please )?let me know if (you need|there is) anything else
    (is there )?anything else( (i can|you need)[\w ]*)?
""")  # as whole sentences, they say nothing about the work
SUCCESS = any_of(r"""
    ✅; done; completed?; finished; success(ful(ly)?)?; succeeded; all (set|good|clear|squared); are ..1 set
    (taken|took) care of; sorted; handled; processed; (went|gone|got|came) through(?! (the|all|each|every)\b)
    in place; good to go; ready; wrapped up; squared away; accomplished; worked; as requested; confirmed
    settled; no (further|more) action; : (ok|true|yes)
""")
HEDGES = any_of(r"""
    maybe; perhaps; possibly; probably; presumably; likely; hopefully; apparently; supposedly; might
    (?<!\d )(?<!of )(?<!in )(?<!th )may(?! \d)
    i (think|believe|guess|suppose|assume|suspect|expect|imagine|reckon|hope); guess\w*; sort of; kind of
    more or less; in theory; could (well )?(be|have|mean); ought to; seems?; appears? to
    should ..1 (be(?! noted)|have); looks? (like|as); who knows; we will see; or other; some\w+ or
    in some (state|form|sense|way); yes and no; \w+-ish
""")
GENERALITIES = any_of(r"""
    usually; typically; often; generally; normally; commonly; sometimes; tends? to; in general; as a ..1 rule
    for example; as an example; for instance; e\.g; such as; say(?= ,); hypothetical\w*; illustrat\w+
    suppose; worth \w+ing; recommend\w*; suggest\w*; advis\w+; consider(?! it| \w+ \w+ed); a good idea
    ^best (set|call|check|ask); best to; happy to; glad to; feel free; welcome to; let me know; i wish
    (correct|right|expected) format; template; imagine; rather not; (?<!how )many; most(?! recent| of)
""")  # advice, examples and what is true in general
ADVICE_HEADINGS = any_of(r"""
    next steps?; options?; suggestions?; recommendations?; tips?; (?<!\w )plan; (my|the) plan; checklist
    how to; ways? (to|forward); what (to do|you can|i can|i need|you need); alternatives?; possible
    possibilities; to (fix|do|finish|proceed|resolve|get|unblock); example; template; workarounds?
""")
COMMANDS = words("""
    please let try ask tell give send set open check run use go click hit press point paste contact keep make
    remember reply say ping add look see visit confirm review take get have put note consider choose pick
    restore wait drop pop be watch treat start find copy call reach upload share verify deploy retry update
    trigger create generate fix leave delete attach list read search rerun re-run mind shout grab
""")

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
