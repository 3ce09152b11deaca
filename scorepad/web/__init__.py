"""What all the pages and the API share. It imports no feature's routes or forms."""
