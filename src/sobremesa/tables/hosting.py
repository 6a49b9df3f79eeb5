from sobremesa.tables.runtime.operations import leave_or_delete

walk_away = leave_or_delete
