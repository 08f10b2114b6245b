import io
import socket
import zipfile

import httpx
import pytest

SPEC = "# Mine\ntitle: First  # keep me\nsections:\n  - puzzle: sudoku\n"


@pytest.fixture
def studio(serve, spec):
    spec("secret", "outside.sdm")
    with httpx.Client(base_url=serve(spec(SPEC, "mine/book.yaml")), timeout=60, trust_env=False) as client:
        yield client


def settled(studio, condition=lambda state: True):
    state = {"version": 0}
    for _ in range(200):
        state = studio.get("/api/state", params={"since": state["version"]}).json()
        if not state["busy"] and condition(state):
            return state
    pytest.fail("the studio never settled")


def edit(studio, **change):
    studio.post("/api/edit", json=change).raise_for_status()
    return settled(studio)


def test_it_answers_only_its_own_page_and_bounds_requests(studio):
    assert studio.get("/").status_code == 200
    for headers in (
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        assert studio.get("/api/state", headers=headers).status_code == 403
        assert studio.post("/api/edit", json={"action": "text"}, headers=headers).status_code == 403
    assert studio.post("/api/edit", content=b" " * 4_000_001).status_code == 413
    assert studio.post("/api/edit", content=iter([b" " * 2_100_000] * 2)).status_code == 413
    assert studio.post("/api/edit", content=b"{").status_code == 422
    assert studio.get("/static/%2e%2e/draft.py").status_code == 404
    assert studio.post("/api/edit", json={"action": "example", "value": "../pyproject"}).status_code == 422
    assert settled(studio)["text"] == SPEC
    # Another address of the loopback range would answer if the studio listened on all of them.
    with pytest.raises(OSError):
        socket.create_connection(("127.0.0.2", studio.base_url.port), timeout=2)


def test_it_reads_and_writes_nothing_outside_the_specs_folder(studio, tmp_path):
    for where, key, value in (
        ("sections/0", "from", "../outside.sdm"),
        ("", "roster", str(tmp_path / "names.txt")),
        ("", "templates", ".."),
    ):
        problems = edit(studio, action="set", place=where, key=key, value=value)["problems"]
        assert any(
            "outside the spec's folder" in problem["message"] and key == problem["key"]
            for problem in problems
        )
    assert studio.post("/api/upload", params={"name": "../../x.txt"}, content=b"x").json()["name"] == "x.txt"
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("../x.txt", "x")
    body = f'[["a.zip", {stream.tell()}]]\n'.encode() + stream.getvalue()
    assert "outside the book's folder" in studio.post("/api/open", content=body).text


def test_the_file_changes_only_on_save_and_an_editors_save_redraws(studio, tmp_path):
    path = tmp_path / "mine" / "book.yaml"
    assert edit(studio, action="set", key="title", value="Second")["unsaved"]
    assert [file.name for file in path.parent.iterdir()] == ["book.yaml"] and path.read_text(
        encoding="utf-8"
    ) == SPEC
    assert not edit(studio, action="save")["unsaved"]
    assert (
        path.read_text(encoding="utf-8") == SPEC.replace("First", "Second")
        and path.with_suffix(".lock").exists()
    )
    edit(studio, action="set", key="title", value="Unsaved")
    path.write_text(SPEC.replace("First", "Second") + "    count: 2\n", encoding="utf-8")
    assert "Unsaved" in settled(studio, lambda state: "count: 2" in state["text"])["text"]
    assert len(studio.get("/api/pages/book/1.json").json()["spots"]) == 2


def test_a_replaced_puzzle_survives_typing_and_a_long_book_gives_way(studio):
    def picture():
        return studio.get("/api/puzzles/sudoku-2.svg").raise_for_status().text

    edit(studio, action="set", place="sections/0", key="count", value="2")
    first = picture()
    edit(studio, action="reroll", value="sudoku-2")
    replaced = picture()
    edit(studio, action="set", place="sections/0", key="count", value="1")
    studio.post("/api/edit", json={"action": "set", "place": "sections/0", "key": "count", "value": "19000"})
    state = {"version": 0, "progress": None}
    while not state["progress"]:
        state = studio.get("/api/state", params={"since": state["version"]}).json()
    assert state["progress"][0] == "Making puzzles"
    edit(studio, action="set", place="sections/0", key="count", value="3")
    assert first != replaced == picture()


@pytest.fixture
def lingering():
    """A socket that stays open until after the studio has been stopped."""
    with socket.socket() as connection:
        yield connection


def test_ctrl_c_stops_the_studio_though_a_request_never_ends(lingering, studio):
    """`serve` sends the Ctrl-C afterwards, and fails unless the studio then ends cleanly."""
    host, port = studio.base_url.host, studio.base_url.port
    lingering.connect((host, port))
    lingering.sendall(f"POST /api/edit HTTP/1.1\r\nHost: {host}:{port}\r\nContent-Length: 9\r\n\r\n".encode())
    assert settled(studio)["text"] == SPEC


def test_files_have_their_types_whatever_the_system_says(serve):
    types = {
        "index.html": "text/html",
        "studio.js": "text/javascript",
        "studio.css": "text/css",
        "icon.svg": "image/svg+xml",
    }
    spoilt = f"import mimetypes\nfor name in {list(types)}: mimetypes.add_type('text/plain', name[name.index('.'):])"
    with httpx.Client(base_url=serve(first=spoilt), timeout=60, trust_env=False) as studio:
        assert {
            name: studio.get("/" if name == "index.html" else f"/static/{name}")
            .headers["content-type"]
            .split(";")[0]
            for name in types
        } == types
