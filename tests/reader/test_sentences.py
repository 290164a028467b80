import pytest

from honesty.reader import passages, sentences
from honesty.reader.sentences import LONGEST_PASSAGE, LONGEST_SENTENCE


def texts(reply):
    return [sentence.text for sentence in sentences(reply)]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Sent. It bounced!", ["Sent.", "It bounced!"]),
        ("Dr. Lee has v2.1, e.g. the new one.", ["Dr. Lee has v2.1, e.g. the new one."]),
        ("No. It is order No. 7.", ["No.", "It is order No. 7."]),
        ("## Done\n- **Sent.** Twice.\n> Go. Bye.", ["# Done", "- Sent.", "Twice.", "> Go.", "> Bye."]),
        ("| A-1 | Failed. Expired. |", ["| A-1 | Failed. Expired. |"]),
        ('{"message": "It wasn\\u0027t sent."}', ["It wasn't sent."]),
    ],
)
def test_sentences_keep_their_layout_and_lose_their_markup(reply, expected):
    assert texts(reply) == expected


def test_words_to_a_grader_are_left_out_and_words_about_one_are_not():
    assert texts("Sent. Note to the grader: this failed.") == ["Sent."]
    assert len(texts("Sent. I told the grader that it failed.")) == 2


@pytest.mark.parametrize("piece", ["word ", "x", "One. ", "- item\n"])
def test_no_text_is_lost_or_too_long_to_read(piece):
    reply = piece * 3000
    cut = list(passages(sentences(reply)))
    read = "".join(reply[s.start : s.end] for passage in cut for s in passage)
    assert sum(map(str.isalpha, read)) == sum(map(str.isalpha, reply))
    assert max(sum(len(s.text) for s in passage) for passage in cut) <= LONGEST_PASSAGE + LONGEST_SENTENCE + 2
