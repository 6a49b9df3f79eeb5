from sobremesa.tables.commands.seating import LONGEST_NAME as LONGEST_NAME
