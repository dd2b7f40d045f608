"""Playing together. Start reading at `room.py`.

A room knows no network and no clock: requests go in, news comes out, and time is passed in. Only
`server.py` and `addresses.py` use the network's libraries, and only once a room is opened.
"""
