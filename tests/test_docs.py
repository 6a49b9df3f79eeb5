import re
from pathlib import Path

from sobremesa import Match
from sobremesa.api import GAMES
from tools import docs

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


def test_the_readmes_example_runs(capsys):
    [example] = re.findall(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)


def test_the_tables_of_options_are_current():
    for page, game in zip(docs.PAGES, GAMES.values(), strict=True):
        assert page.read_text("utf-8") == docs.current(page), "run `make words`"
        assert f"| `{game.house_rules.options[-1].name}` |" in docs.current(page)


def test_every_test_that_the_docs_name_exists():
    tests = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = [name for page in PAGES for name in re.findall(r"`(test_\w+)`", page.read_text("utf-8"))]
    assert named
    assert [name for name in named if f"def {name}(" not in tests] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_link_between_pages_leads_somewhere():
    for page in PAGES:
        for link, anchor in re.findall(
            r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', page.read_text("utf-8")
        ):
            target = page.parent / link if link else page
            assert target.exists(), (page, link)
            assert not anchor or anchor in anchors(target), (page, link, anchor)


def test_the_readme_lists_every_page():
    index = PAGES[0].read_text("utf-8").split("## Docs")[1]
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in index] == []


def test_every_field_of_every_games_view_is_documented():
    views = (ROOT / "docs/formats.md").read_text("utf-8").split("## Views")[1].split("\n## ")[0]
    fields = " ".join(line.split("|")[1] for line in views.splitlines() if line.startswith("|"))
    for game in GAMES:
        assert [name for name in Match(game).view(0) if f"`{name}`" not in fields] == []
