"""One game in progress: actions in, events out. Time is passed in; nothing here draws."""
