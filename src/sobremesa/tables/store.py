from sobremesa.tables.runtime.store import TableStore as TableStore
