"""Matches of any game, played at random."""

import random

import sobremesa
from sobremesa.api import GAMES
from sobremesa.core import forms
from sobremesa.core.options import Drawing, Several
from sobremesa.words import Voice


def play_out(match, bot="random", seed=0):
    player = sobremesa.bot(bot, seed)
    while not match.over:
        if not match.waiting:
            match.deal()
        seat = match.waiting[0]
        match.play(seat, player.choose(match.view(seat)))
    return match


def short_record(seed=1, **options):
    options = {"set": 9, "hand": 4, "rounds": 2, **options}
    return play_out(
        sobremesa.Match("mexican-train", ["Norte", "Señor Sur"], options=options, seed=seed)
    ).record()


def random_options(game, seats, chance: random.Random):
    """Draw a rulebook and change about half of its options, for a short match. Half the tables try twists."""
    rules = game.house_rules
    book = chance.choice(rules.rulebooks)
    twisted = any(option.twist for option in rules.options) and chance.random() < 0.5
    wanted = forms.fitted(rules, book, seats, {}) if rules.seats_needed(book, seats, {}) > seats else {}
    form = None
    for option in rules.options:
        form = form or forms.form(rules, book, seats, wanted, Voice())
        asked = [
            each
            for each in form["questions"]
            if each["name"] == option.name and (twisted or not each["twist"])
        ]
        answers = [answer for each in asked for answer in each["answers"]]
        is_length = option.name in ("rounds", "target", "wins")
        if isinstance(option, Several):
            wanted[option.name] = chance.sample(list(option.among), chance.choice([0, 3, option.most]))
        elif isinstance(option, Drawing):
            wanted[option.name] = chance.sample(range(option.side**2), chance.randint(option.fewest, 9))
        elif answers and (is_length or chance.random() < 0.5):
            wanted[option.name] = chance.choice(answers[:2] if is_length else answers)["value"]
        if wanted.get(option.name, usual := form["settled"][option.name]) != usual:
            form = None  # later questions may depend on this answer
    return book.name, forms.fitted(rules, book, seats, wanted)


def moments(name, seed, every=0.1, most_seats=None):
    """Play a match at random under any options, and yield it now and then while a seat is waited for."""
    chance, game = random.Random(seed), GAMES[name]
    seats = chance.choice(game.house_rules.seats[: most_seats or chance.choice([4, None])])
    match = sobremesa.Match(name, seats, *random_options(game, seats, chance), seed=seed)
    while not match.over:
        if not match.waiting:
            match.deal()
        if chance.random() < every:
            yield match
        match.play(*chance.choice([(seat, move) for seat in range(seats) for move in match.legal(seat)]))
