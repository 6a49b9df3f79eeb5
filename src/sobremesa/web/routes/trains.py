"""The train builder. Nothing is stored."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from sobremesa.core.tiles import HIGHEST, whole_set
from sobremesa.games.mexican_train.coach.builder import EXACT, Goal, build
from sobremesa.web.rendering import page
from sobremesa.web.settings import Short
from sobremesa.web.state import limit_rate
from sobremesa.web.visitor import TheVisitor

router = APIRouter(tags=["trains"])


class Hand(BaseModel):
    model_config = ConfigDict(extra="forbid")

    start: StrictInt = Field(alias="from", description="The number that the train starts from.")
    tiles: list[Short] = Field(
        max_length=len(whole_set(HIGHEST)), description="Tiles either way round: `12-5`."
    )
    goal: Goal = Field("tiles", description="Lay most tiles, or shed most points. The other breaks ties.")
    blank_side: StrictInt = Field(0, description="What a blank half counts: 0, 5 or 25.")
    double_blank: StrictInt = Field(0, description="What the double blank counts: 0, 25 or 50.")
    doubles_twice: StrictBool = Field(False, description="Whether every other double counts twice.")


class Train(BaseModel):
    train: list[str] = Field(description="The train as laid, each tile's touching half first.")
    left: list[str]
    best: bool = Field(description="True if it is proved that no train is better.")
    train_points: int
    left_points: int


@router.post("/api/trains")
def build_train(body: Hand, request: Request) -> Train:
    """Find the best train in a hand."""
    limit_rate(request, "replays" if len(body.tiles) > EXACT else "hints")
    values = body.model_dump(include={"blank_side", "double_blank", "doubles_twice"})
    return Train(**build(body.tiles, body.start, body.goal, values)._asdict())


@router.get("/train", include_in_schema=False)
def builder(request: Request, visitor: TheVisitor) -> Response:
    return page(request, visitor, "club/train.html")
