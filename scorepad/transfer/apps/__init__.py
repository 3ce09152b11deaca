"""Reading the files of other score-keeping apps."""
