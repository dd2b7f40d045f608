"""Start a Windows program as Explorer does, with no streams, and close any message box it shows.

Prints the exit status and the text of the box, as JSON. This file runs alone, on Windows' Python.
"""

import ctypes
import json
import subprocess
import sys
import time

_DIALOG_CLASS, _TEXT_ITEM = "#32770", 0xFFFF
_WM_CLOSE, _WM_GETTEXT = 0x10, 0x0D


def main(title: str, *command: str) -> None:
    if sys.platform != "win32":
        sys.exit("This runs only on Windows.")
    else:
        user32 = ctypes.windll.user32
        text = ctypes.create_unicode_buffer(4_096)
        no_streams = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
        no_streams.hStdInput = no_streams.hStdOutput = no_streams.hStdError = 0
        program = subprocess.Popen(
            command, startupinfo=no_streams, creationflags=subprocess.DETACHED_PROCESS
        )
        while program.poll() is None:
            time.sleep(0.2)
            box = user32.FindWindowW(_DIALOG_CLASS, title)
            if box and user32.IsWindowVisible(box) and not text.value:
                user32.SendDlgItemMessageW(box, _TEXT_ITEM, _WM_GETTEXT, len(text), text)
                user32.PostMessageW(box, _WM_CLOSE, 0, 0)
        print(json.dumps({"status": program.returncode, "box": text.value}))


if __name__ == "__main__":
    main(*sys.argv[1:])
