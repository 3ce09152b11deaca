"""What all the pages and the API share. This package imports no feature's routes or forms."""
