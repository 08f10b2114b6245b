"""Reading what the program wrote, with none of its own code."""

import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from penpaper_print import PenpaperError
from penpaper_print.families.words.options import WordOptions


def reader(pdf):
    return PdfReader(io.BytesIO(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()))


def page_texts(pdf):
    return [" ".join(page.extract_text().split()) for page in reader(pdf).pages]


def refusal(function, *arguments, **options):
    """The message of the error that a call must raise."""
    with pytest.raises(PenpaperError) as caught:
        function(*arguments, **options)
    return str(caught.value)


def topic_words(topic, language=None):
    return WordOptions(word_language=language).our_words(topic)
