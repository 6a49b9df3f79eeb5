from sobremesa.tables.runtime.outcome import match_id as match_id
from sobremesa.tables.runtime.outcome import outcome_of as outcome_of
