"""Reading the tiles in a photo. Its modules are slow to import, so what others need at once is here."""

from sobremesa.core.files import MB
from sobremesa.words import _

LARGEST_PHOTO = 32 * MB

NO_TILES = _("No tiles were found. Lay them face up in good light, and take the photo from straight above.")
