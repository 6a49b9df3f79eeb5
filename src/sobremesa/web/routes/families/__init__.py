"""The routes and pages of families."""

from fastapi import APIRouter

from sobremesa.web.routes.families import changes, devices, family, home, notifications, owner, tables, wins

router = APIRouter()
for module in (family, changes, devices, tables, home, notifications, wins, owner):
    router.include_router(module.router)
