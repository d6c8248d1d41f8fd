"""Reading a league from a dump of the database of NAFLM, or of OBBLM before it. No Django is used here."""
