import hashlib
import re

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import sobremesa
from sobremesa.api import GAMES
from tests.conquian.tables import table
from tests.mexican_train.positions import stacked
from tests.support.examples import example

TURN_TAKING = [name for name, game in GAMES.items() if game.encoding]
SHORT = {"mexican-train": {"rounds": 2}, "dominoes": {"target": 50}, "conquian": {"target": 1}}

# PettingZoo prefers a bare array, but a dictionary is how it asks for action masks.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")


@pytest.mark.parametrize(
    ("game", "rulebook"),
    [(name, book.name) for name in TURN_TAKING for book in GAMES[name].house_rules.rulebooks],
)
def test_pettingzoos_own_tests_pass(game, rulebook):
    def make():
        return sobremesa.env(game, None, rulebook, SHORT[game])

    api_test(make(), num_cycles=100)
    seed_test(make, num_cycles=50)


@pytest.mark.parametrize("options", [{"award": "own"}, {"capicua": 50, "pass_bonus": 30}])
def test_they_pass_with_dominoes_other_ways_of_scoring(options):
    api_test(sobremesa.env("dominoes", 4, "parejas", {"target": 25, **options}), num_cycles=40)


def test_action_numbers_never_change_their_meaning():
    actions = sobremesa.env("mexican-train").actions
    assert [actions[number] for number in (0, 4, 22, 23, 3631)] == [
        "draw",
        "catch:0",
        "0-0>M",
        "0-0>0",
        "18-18>17",
    ]
    assert hashlib.sha256(" ".join(actions[:3632]).encode()).hexdigest()[:12] == "8a699b6698de"
    assert sobremesa.env("mexican-train", 2, options={"set": 9}).actions == actions


def test_nor_do_those_of_dominoes():
    actions = sobremesa.env("dominoes").actions
    lays = [
        f"{high}-{low}{end}"
        for high in range(7)
        for low in range(high + 1)
        for end in ("", ">L", ">R", ">U", ">D")
    ]
    assert actions[:142] == ["draw", "pass", *lays]


def test_nor_do_those_of_conquian():
    actions = sobremesa.env("conquian").actions
    assert [actions[number] for number in (0, 1, 41, 81, 200, 201, 202, 252, 395)] == [
        *("pass", "give:1o", "discard:1o", "force:1o>0", "force:12b>2"),
        *("take", "1o,1c,1e", "1o,2o,3o", "10b,11b,12b"),
    ]
    assert hashlib.sha256(" ".join(actions[:396]).encode()).hexdigest()[:12] == "e7757877a280"


def test_a_take_is_chosen_meld_by_meld():
    env = sobremesa.env("conquian")
    env.reset()
    env.match, env.agent_selection = table("1o 2o 4o 5c 5e 5b", turns="3o"), "player_0"

    def mask():
        return [env.actions[number] for number in env.observe("player_0")["action_mask"].nonzero()[0]]

    assert mask() == ["pass", "1o,2o,3o", "1o,2o,3o,4o", "2o,3o,4o"]
    theirs, before = env.observe("player_1")["observation"], env.observe("player_0")["observation"]
    env.step(env.actions.index("1o,2o,3o"))
    assert mask() == ["take", "5c,5e,5b"]
    assert (env.observe("player_0")["observation"] - before).sum() == 1
    assert np.array_equal(env.observe("player_1")["observation"], theirs)
    with pytest.raises(sobremesa.IllegalMove):
        env.step(env.actions.index("pass"))
    env.step(env.actions.index("5c,5e,5b"))
    env.step(env.actions.index("take"))
    assert env.render() == "0:take:1o,2o,3o/5c,5e,5b"


def episode(env):
    """Play a seeded match by the first legal action. Return every observation, and each seat's reward."""
    seen, rewards = [], {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, rewards[agent], over, *_rest = env.last()
        assert env.observation_space(agent).contains(observation)
        seen.append(observation["observation"])
        env.step(None if over else observation["action_mask"].argmax())
    return np.array(seen), [rewards[agent] for agent in env.possible_agents]


@pytest.mark.parametrize(
    "table", [("dominoes", 4, "parejas"), ("mexican-train", 4, None, {"teams": True, "rounds": 1})]
)
def test_partners_each_get_the_whole_reward(table):
    assert episode(sobremesa.env(*table))[1] in ([1, 0, 1, 0], [0, 1, 0, 1])


def test_totals_below_0_stay_within_the_space_and_are_told_apart():
    env = sobremesa.env("mexican-train", 2, options={"out_bonus": 25, "rounds": 9, "set": 9, "hand": 1})
    episode(env)
    view = env.view("player_0")
    seen = [
        GAMES["mexican-train"].encoding.observe({**view, "totals": [each, 0]}) for each in (-225, -200, 0)
    ]
    assert seen[0] < seen[1] < seen[2]
    assert 0 <= np.min(seen) <= np.max(seen) <= 1


@pytest.mark.parametrize(
    ("game", "rulebook", "size", "digest", "rewards"),
    [
        ("mexican-train", "standard", 281, "c2640667b558", [0, 0, 1, 0]),
        ("mexican-train", "wild", 381, "daeb88192a95", [0, 1, 0, 0]),
        ("dominoes", "parejas", 221, "a8eef9ba6029", [1, 0, 1, 0]),
        ("dominoes", "all-fives", 221, "776667763f3e", [0, 1, 0, 1]),
    ],
)
def test_observations_and_rewards_are_what_they_were_when_released(game, rulebook, size, digest, rewards):
    seen, given = episode(sobremesa.env(game, 4, rulebook, SHORT[game]))
    assert (seen.shape[1], hashlib.sha256(seen.tobytes()).hexdigest()[:12], given) == (size, digest, rewards)


def test_an_observation_holds_only_what_the_view_does_and_the_mask_is_the_legal_moves():
    env, seen = sobremesa.env("mexican-train", 2, options={"set": 9, "hand": 2}), []
    env.reset()
    for theirs in ("8-7 6-5", "9-2 0-0"):
        env.match = stacked("9-1 4-3", theirs)
        seen.append([env.observe(agent) for agent in env.agents])
    assert np.array_equal(seen[0][0]["observation"], seen[1][0]["observation"])
    assert not np.array_equal(seen[0][1]["observation"], seen[1][1]["observation"])
    assert [env.actions[number] for number in seen[0][0]["action_mask"].nonzero()[0]] == ["9-1>M", "9-1>0"]
    env.agent_selection = "player_0"
    for action in (0, -1, 10**6, None):
        with pytest.raises(sobremesa.IllegalMove):
            env.step(action)


def test_the_example_in_the_docs_plays_a_match_and_rewards_its_winner(capsys):
    exec(example("episode.py"), names := {})
    rewards = dict(re.findall(r"player_(\d) (\S+)", capsys.readouterr().out))
    assert [int(seat) for seat, reward in sorted(rewards.items()) if float(reward)] == names[
        "env"
    ].match.winners
    assert sum(map(float, rewards.values())) == pytest.approx(1)
