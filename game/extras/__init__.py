"""The optional parts of the game. `game/extra_table.py` names them; nothing else imports one."""
