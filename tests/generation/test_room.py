import pytest

from tests.kinds.test_crossword import is_connected, runs
from tests.support import topic_words

WORDS = {word.text: word.clue for topic in ("animals", "ocean", "food") for word in topic_words(topic)}


@pytest.mark.parametrize(
    ("top", "answers", "most"), [({"page": "a5"}, 40, (19, 27)), ({"large_print": True}, 28, (15, 19))]
)
def test_a_crossword_is_shaped_to_its_page_and_stays_on_another(top, answers, most, draft):
    words = dict(list(WORDS.items())[:: len(WORDS) // answers][:answers])
    before = draft.make({"puzzle": "crossword", "words": words}, **top)
    rows = draft.made.items[0].puzzle.solution.split("/")
    assert len(rows[0]) <= most[0] and len(rows) <= most[1]
    assert runs(rows) == sorted(map(str.upper, words)) and is_connected(rows)
    assert draft.make({"puzzle": "crossword", "words": words}, page="a3", locked=True) == before
