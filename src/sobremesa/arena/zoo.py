"""A match as a PettingZoo environment. An agent observes its own view and nothing else."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from sobremesa.api import Match, find_game
from sobremesa.core.errors import BadInput, IllegalMove, shown
from sobremesa.core.validation import Json
from sobremesa.search.encoding import flags
from sobremesa.words import Phrase


class Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[Json] = {"name": "sobremesa_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    render_mode = "ansi"
    match: Match

    def __init__(
        self, game: str, players: int | None, rulebook: str | None, options: Mapping[str, object] | None
    ) -> None:
        super().__init__()
        encoding = find_game(game).encoding
        if encoding is None:
            raise BadInput("no-turns", Phrase("Seats do not take turns in {game}.", {"game": game}))
        self.actions = list(encoding.actions)
        self._numbers = {move: number for number, move in enumerate(self.actions)}
        self._encoding, self._chance = encoding, Random()
        self._begun: list[str] = []
        """The actions so far of a move that takes several."""
        self._table = game, players, rulebook, options
        view = Match(*self._table).view(0)
        self.possible_agents = [f"player_{seat}" for seat in range(len(view["totals"]))]
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (len(self._observe(view)),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """Start a match. The matches after a seeded one follow from its seed too."""
        if seed is not None:
            self._chance = Random(int(seed))
        self.match = Match(*self._table, seed=self._chance.getrandbits(128))
        self._begun = []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._move_on()

    def view(self, agent: str) -> Json:
        return self.match.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Json:
        view, mask = self.view(agent), np.zeros(len(self.actions), np.int8)
        mask[[self._numbers[rest[0]] for rest in self._to_finish(view)]] = 1
        return {"observation": np.array(self._observe(view), np.float32), "action_mask": mask}

    def _observe(self, view: Json) -> list[float]:
        begun = self._begun if view["seat"] in view["waiting"] else []
        return [*self._encoding.observe(view), *flags(self._encoding.parts, begun)]

    def _to_finish(self, view: Json) -> dict[tuple[str, ...], str]:
        """Return each legal move that is still possible, keyed by the actions that it still needs."""
        spelt, done = {move: list(self._encoding.spell(move)) for move in view["legal"]}, len(self._begun)
        return {
            tuple(actions[done:]): move for move, actions in spelt.items() if actions[:done] == self._begun
        }

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None or action not in range(len(self.actions)):
            raise IllegalMove("bad-move", Phrase("There is no action {action}.", {"action": shown(action)}))
        move = self.actions[int(action)]
        if self._encoding.parts:
            ways = self._to_finish(self.view(agent))
            if any(rest[0] == move and rest[1:] for rest in ways):
                self._begun.append(move)
                return
            if (move,) not in ways:
                raise IllegalMove(
                    "bad-action", Phrase("Action {action} is not in the mask.", {"action": action})
                )
            move, self._begun = ways[move,], []
        self.match.play(self.possible_agents.index(agent), move)
        self._move_on()

    def render(self) -> str:
        return " ".join(self.match.view()["moves"])

    def close(self) -> None:
        pass

    def _move_on(self) -> None:
        match = self.match
        if not match.waiting and not match.over:
            match.deal()
        match._match.announce()
        self.infos = {agent: {"totals": match.totals} for agent in self.agents}
        if not match.over:
            self.agent_selection = self.possible_agents[match.waiting[0]]
            return
        for agent, share in zip(self.agents, match._match.shares, strict=True):
            self.rewards[agent] = float(share)
            self.terminations[agent] = True
        self._accumulate_rewards()
