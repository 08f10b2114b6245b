import pytest

from penpaper_print.families.words import rude
from penpaper_print.families.words.alphabet import letters_of, script

LANGUAGES = sorted(path.stem for path in rude._LISTS.glob("*.txt"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_is_in_one_script_as_a_grid_holds_it_and_is_found(language):
    words = rude.rude_words(language)
    assert len(words) >= 12 and len({script(letter) for word in words for letter in word}) == 1
    known = rude.rude_in("".join(words), language)
    for word in words:
        for spelt in (letters_of(word, plain, language) for plain in (False, True)):
            assert word == word.upper() and (1, 1 + len(spelt)) in known.spans(f"|{spelt}|"), word


@pytest.mark.parametrize(
    "text", ["GSLAGC", "XMIERDAX", "AMERDEU", "TARSCHE", "ĄKURWAK", "ÇSİKE", "КСРАКЬ", "ЇДУПАК", "ΑΒΥΖΙΟ"]
)
def test_a_rude_word_is_found_among_the_letters_of_its_language(text):
    assert rude.rude_in(text).is_in(text)


@pytest.mark.parametrize("text", ["OTTER", "GARDEN", "BÄRENHÖHLE", "ЕНОТ", "ΝΑΙ"])
def test_an_innocent_word_is_not(text):
    assert not rude.rude_in(text).is_in(text)
