"""What a blow does to a sheet, with hit points or with the Hack's bruises and wounds."""
