from sobremesa.tables.commands.play import move as move
