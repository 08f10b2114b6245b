"""The words that people put above a list, and above its columns."""

import re
from collections.abc import Mapping
from typing import Literal

Roles = Mapping[str, str]
"""What a column holds, by its heading."""


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading).casefold()


def _roles(**headings: str) -> Roles:
    return {_plain(name): role for role, names in headings.items() for name in names.split(",")}


WORDS = _roles(
    word="word, answer, term, vocabulary, vocab, spelling, spelling word, word list, keyword, entry, "
    "vocabulary word, sight word, hidden word, words to find, word or phrase, "
    "wort, wörter, mot, palabra, parola, parole, palavra, woord, woorden, słowo, слово, слова, λέξη, λέξεις, "
    "słowa, hasło, lösung, respuesta, réponse, ответ, الكلمة, الكلمات, كلمة, מילה, शब्द, คำศัพท์",
    clue="clue, definition, hint, meaning, description, question, translation, "
    "hinweis, définition, indice, pista, definición, podpowiedź, подсказка, ορισμός, "
    "frage, bedeutung, pregunta, significado, definizione, indizio, dica, definição, omschrijving, aanwijzing, "
    "definicja, pytanie, вопрос, определение, المعنى, التعريف, السؤال, הגדרה, अर्थ, ความหมาย",
    theme="theme, title, topic, category, subject, puzzle title, puzzle name, theme name, list name, list title, "
    "thema, titel, kategorie, thème, titre, catégorie, tema, título, categoría, temat, тема, θέμα, "
    "titolo, onderwerp, tytuł, الموضوع",
    aside="note, remark, comment",
    # These name the theme only where nothing else does.
    part="puzzle, list, group, set, week, unit, lesson, chapter, section, name",
)
NAMES = _roles(
    name="name, full name, pupil, pupil name, student, student name, child, child's name, learner, nombre, имя, "
    "alumno, alumna, élève, schüler, schülerin, nome, aluno, alunno, naam, leerling, uczeń, imię i nazwisko, "
    "ученик, фио, الاسم, اسم الطالب, الطالب, שם, नाम, ชื่อ",
    first="first, first name, given name, forename, preferred name, vorname, prénom, imię, voornaam, الاسم الأول",
    last="last, last name, surname, family name, nachname, nom, apellido, nazwisko, фамилия, "
    "cognome, sobrenome, apelido, achternaam, اسم العائلة",
    group="group, gruppe, groupe, grupo, grupa, группа, gruppo, groep, المجموعة",
)
EVERYDAY = ("answer", "term", "entry", "question", "hint", "meaning", "description", "translation")
"""Headings that are as likely to be on a spelling list, when written in small letters."""

_SURE = (
    r"words|spellings|(?-i:Spelling|SPELLING|List$|LIST$)|vocab\w*|roster|pupils|students|names|export\w*|generated|created|printed"
    r"|(?:autumn|fall|winter|spring|summer) term|this week"
)
_MAYBE = (
    r"lists?|spelling|week|unit|lesson|chapter|term|class|grade|year|period|room|register|report|sheet|table"
)
_COUNTED = r"(?:[a-z]|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[ivx]+)"
_MARKED = re.compile(r"#+ *(.+?)[ #]*|(.+?) ?:|\[(.+)\]|\*\*(.+?):?\*\*:?|[-=*~]{2,} *(.+?) *[-=*~]{2,}")


def role_of(heading: str, roles: Roles) -> str:
    """`Words`, `Word 3` and `Word (English)` are all `Word`."""
    plain = _plain(re.sub(r"\(.*\)$", "", heading[:60]))
    role = roles.get(plain) or roles.get(plain.removesuffix("s")) or roles.get(re.sub("ies$", "y", plain))
    numbered = roles.get(plain.rstrip("0123456789"), "")
    return role or (numbered if numbered in ("word", "clue") else "")


def marked_title(text: str) -> str:
    """The title in `# Kitchen`, `Kitchen:`, `[Kitchen]` or `**Kitchen**`; empty if the text has no such marks."""
    found = _MARKED.fullmatch(text) if len(text) < 400 else None
    return next(filter(None, found.groups())) if found else ""


def sounds_like_title(text: str) -> Literal["yes", "maybe", "no"]:
    """`Week 3` and `Our spellings` do; `times table` and `Autumn class` may."""
    found = re.findall(rf"(?i)\b(?:{_SURE}|{_MAYBE})\b", text) if " " in text else []
    if not found:
        return "no"
    is_sure = len(found) > 1 or re.search(rf"(?i)\d|\b(?:{_SURE})\b|\b(?:{_MAYBE}) {_COUNTED}\b|['’]s ", text)
    return "yes" if is_sure else "maybe"
