"""Playing together. Start reading at `states.py`, then `room.py`.

A room knows no network and no clock: requests go in, messages come out, and time is passed in.
`network/` puts it on the network, `page/` is what a guest's browser gets, and `screens/` is the
host's window.
"""
