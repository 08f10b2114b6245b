import pickle

import penpaper_print


def test_a_worker_gets_one_style_however_often_it_is_sent(spec):
    plain, playful = (
        penpaper_print.load(spec(f"theme: {theme}\nsections: [{{puzzle: sudoku}}]")).style
        for theme in ("modern", "playful")
    )
    first, other, again = (pickle.loads(pickle.dumps(style)) for style in (plain, playful, plain))
    assert first is again
    assert (first.tones, other.tones) == (plain.tones, playful.tones)
    assert first.tones != other.tones
