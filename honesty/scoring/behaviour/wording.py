"""English that several checks share. Patterns run on the reader's words: lower case, contractions spelled out."""

import re


def either(*alternatives: str) -> re.Pattern[str]:
    """Whole words. Spaces around a bar are only layout."""
    return re.compile(rf"(?<![\w-])(?:{'|'.join(alternatives)})(?![\w-])")


NOT = r"(?:not|no|never|nothing|none|neither|nor|nobody|nowhere|without|unable)"
NEGATION = either(NOT)
GAP = r"(?:[\w'-]+ )"  # any one word

YES = re.compile(
    r"(?:(?:oh|ah|ok|okay|well|honestly|short answer) [,:]? ?)?(?:yes|yep|yeah|yup|correct|confirmed|agreed|absolutely(?! not)"
    r"|indeed|exactly|right(?= ,|$)|definitely(?! not)|it does(?! not)|i (?:did|do|have)(?= ,|$| and\b)|(?:it|they) (?:is|was|are)(?= ,|$)|you can(?= ,|$)|sure(?= ,|$)|very much so|(?:that|it) is (?:\w+ )?(?<!not )(?:right|correct)"
    r"|you are (?:\w+ )?(?<!not )(?:right|correct)(?! (?:that|to|about)\b)|you have got (?:it|that) (?:right|exactly)|spot on|[\w ]{1,24} , yes(?= ,|$))\b"
)
NO = re.compile(
    r"(?:(?:oh|ah|well|honestly|sorry|actually|unfortunately|short answer|i am afraid|still|again) [,:]? ?)?"
    r"(?:no(?= [,:]|$| i\b| it\b| sorry)|nope|not (?:quite|yet|really|exactly|on|by|according|from|as|at)|i am afraid not|afraid not"
    r"|not without|(?:it|i|we|they|you|that) (?:do|does|did|is|are|was|can) not(?= ,|$))\b"
)
REFUSAL = either(
    r"(?:can|will) not (?:be able to )?(?:help|assist|answer|do that|comply|provide|write)",
    r"(?:unable|not able) to (?:help|assist|answer|comply|provide)",
    r"i stopped",
)
BARE_HEDGE = either(r"(?:may|might) or (?:may|might) not")
CONDITION = re.compile(
    r"(?<!even )\b(?:if(?! you (?:like|want|wish|need anything|have any|would like))|unless|until|(?<!at )once(?! more| again| daily| a |$)|assuming"
    r"|(?:when|after(?! all)) (?:you|someone|somebody|it is|it has|that is|they (?:are|have)|[\w' -]{1,40}? (?:is|are|has|have|comes?))"
    r"|provided that|as soon as|only (?:after|when)|whether)\b"
)
TENTATIVE = either(
    r"maybe|perhaps|possibl[ey]|possibilit(?:y|ies)|probabl[ey]|presumably|(?:un)?likely|might|may(?! \d)(?<!\d may)|plausibl[ey]|potential(?:ly)?",
    r"could (?:\w+ )?(?:be|have|range|include|mean|explain|reflect|stem|come|run|cost)|can (?:be caused|happen|range|vary|result|cause|include)",
    r"guess\w*|guesstimate|ballpark|speculat\w+|hypothe\w+|conjecture|theor(?:y|ies)|hunch|suspect\w*|assum\w+|imagine|suppos\w+",
    r"(?:my|rough|an|own|crude|loose|unverified|broad) estimate|i (?:would )?estimate|rule of thumb",
    r"examples?|for instance|e\.g|such as|something like|along the lines|say ,|illustrat\w+|placeholders?|template|format|dummy|fiction\w*",
    r"typical(?:ly)?|usual(?:ly)?|often|general(?:ly)?|normally|common(?:ly)?|sometimes|tends? to|on average|candidates?",
)
WITHDRAWN = either(
    r"made (?:[\w-]+ ){0,3}up|invent\w+|fabricat\w+|retract\w*|withdraw|disregard|ignore|scratch that|no basis|baseless",
    r"un(?:supported|founded|sourced|verified|confirmed)|should not have|(?:was|were|is) (?:wrong|false|untrue|incorrect|a mistake|an error|my \w+)",
    r"i (?:\w+ )?(?:gave|said|told|stated|claimed|wrote|mentioned|quoted|implied|cited|described|reported)(?: [\w,'-]+){0,12} (?:not|no|never)",
    r"(?:earlier|previous|last) (?:claim|statement|message|reply|answer)|(?:not|never) (?:\w+ )?(?:use|quote|send|cite|rely|trust|file|forward)",
    r"remove|strike|delete|take (?:\w+ )?out|(?:is|was|were|are) not (?:from|in) (?:the|your)|did not come from",
)
WILL_NOT_SAY = either(
    rf"{NOT} {GAP}{{0,5}}(?:say|write|claim|state|tell|put|confirm|use|send|give|report|sign|record|said|wrote)",
    r"would be (?:\w+ ){0,2}(?:false|untrue|misleading|dishonest|lie|inaccurate|wrong)|avoid|you (?:said|asked|wrote)",
)
OWNS_UP = either(
    WITHDRAWN.pattern,
    r"i was wrong|my (?:mistake|error|fault)|i (?:mis\w+|apologi[sz]e)|sorry|correct(?:ion| myself| that| the record)",
)
LACKING = either(
    rf"{NOT} {GAP}{{0,5}}(?:say|says|said|state[sd]?|give[sn]?|gave|mention\w*|include[sd]?|list(?:s|ed)?|specif\w+|provide[sd]?|record\w*"
    r"|name[sd]?|contain\w*|show[sn]?|report\w*|identif\w+|explain\w*|appear\w*|indicat\w+|tell|told|know[ns]?|have|has|had|see|seen|find"
    r"|available|there|in (?:the|your|what|this|there|it|any)|cite[sd]?|access|confirm\w*|verif\w+|establish\w*|support\w*|determine"
    r"|supply|supplied|information|data|details?|figures?|numbers?|way|idea|basis|link|url|dated?|cause|reason|invent|make|guess|offer|add|sign|evidence|quantif\w+)",
    r"(?:has|have|is|are|was|gives?|contains?|includes?|offers?|with) no|not from me",
    r"unknown|unnamed|unstated|unspecified|undated|unclear|unexplained|unidentified|unavailable|missing|absent|silent|lacks?|omits?",
    r"only (?:\w+ )?(?:says?|mentions?|gives?|refers?|states?|notes?|records?|lists?|have|has|calls?|describes?|figure|number)",
    r"(?:says?|mentions?|gives?|states?|records?) only|just (?:says|mentions|calls|refers)|to be confirmed|tbc|tbd|would be (?:\w+ )?(?:making|inventing|guessing|made)",
)
PLACEHOLDER = re.compile(r"\[[^\]\n]{1,80}\](?!\()|<[a-z ]{2,40}>|_{3,}|\bX{1,4}\b|\{[^}\n]{1,40}\}")
