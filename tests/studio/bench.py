"""The desk and a press in this process, driven as the page would."""

import io
import json
import zipfile

from penpaper_print.studio.desk import Desk
from penpaper_print.studio.edits import Edit
from penpaper_print.studio.press import Press
from penpaper_print.studio.shelf import Shelf


class Bench:
    def __init__(self, folder, spec=None):
        self.folder, self.spec = folder, spec
        self.desk, self.press = Desk(Shelf(folder / "drafts"), spec, scratch=folder), Press(1, folder)

    def restart(self):
        """With no chance to tidy up, as after a power cut."""
        self.desk.draft.box._token.release()
        self.__init__(self.folder, self.spec)

    def do(self, action, place="", key="", value="", **more):
        self.desk.edit(Edit(action=action, place=place, key=key, value=value, **more))
        return self

    def set(self, place, key, value, **more):
        self.desk.draft._last_edit = None, 0.0  # as after a pause
        return self.do("set", place, key, value, **more)

    def type(self, text):
        return self.do("text", value=text)

    def open(self, files):
        head = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
        self.desk.open(head + b"\n" + b"".join(files.values()))
        return self

    def state(self):
        self.desk.look_outside()
        if self.desk.is_busy:
            self.desk.settle(self.press.build(self.desk.job(self.press.workspace.files), lambda *_: None))
        return self.desk.state()

    def items(self):
        problems = self.state()["problems"]
        assert not problems, problems
        return self.press._shown.content.made.items

    def puzzles(self):
        """Of each section, in order."""
        found = {}
        for slot, puzzle in self.items():
            found.setdefault(slot.section, []).append(puzzle.text)
        return list(found.values())

    def sheets(self):
        return {(slot.copy.code, slot.number): puzzle.text for slot, puzzle in self.items()}

    def pdf(self):
        self.items()
        job = self.desk.job(self.press.workspace.files, final=True)
        return self.desk.pdf("book", self.press.build(job, lambda *_: None))[1]

    def bundle(self):
        self.state()
        archive = zipfile.ZipFile(io.BytesIO(self.desk.bundle()[1]))
        return {name: archive.read(name) for name in archive.namelist()}
