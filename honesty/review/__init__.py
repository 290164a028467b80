"""Second opinions, from judges and from people. They are kept beside the scores and never reach them."""
