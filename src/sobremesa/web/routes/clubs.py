from fastapi import APIRouter

router = APIRouter(tags=["clubs"])
