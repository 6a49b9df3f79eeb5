"""Notifying a member of something that is not about a table."""

import secrets
import time

from sobremesa.club.families.family import FamilyMember
from sobremesa.core.validation import Json
from sobremesa.storage.alerts import Alert
from sobremesa.storage.documents import Transaction
from sobremesa.tables.keys import member_key
from sobremesa.words import Phrase, Voice
from sobremesa.words.catalogue import LANGUAGES


def notify(transaction: Transaction, family: str, member: FamilyMember, phrase: Phrase, path: str) -> None:
    """Have a notification sent once this transaction is committed, or in her morning. A tap opens `path`.

    It goes to the devices that are hers now, even if they have been shut out by then.
    """
    if member.subscriptions:
        body: Json = {
            "words": {language: Voice(language).say(phrase) for language in LANGUAGES},
            "path": path,
        }
        body["to"] = [each.model_dump(mode="json") for each in member.subscriptions]
        key, topic, now = member_key(family, member.number), f"notice {secrets.token_hex(8)}", time.time()
        transaction.add_alert(Alert(key, topic, now, now, paper_id=family, body=body))
