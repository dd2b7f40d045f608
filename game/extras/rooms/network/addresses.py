"""Where a room can be reached. The adapters are only listed: nothing is sent to find out."""

import re
import socket
from ipaddress import IPv4Address
from typing import NamedTuple

from game.i18n import N_

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
FIREWALL_ADVICE = N_(
    'If it does not ask, search Windows for "Allow an app through Windows Firewall".'
)

_VIRTUAL_NAME = re.compile(
    r"docker|^br-|bridge|veth|vir|vm|vbox|hyper-v|wsl|vpn|tun|tap|tailscale|zerotier|^zt|^wg|^ppp",
    re.IGNORECASE,
)
# Windows calls many a virtual adapter just "Ethernet 2". These begin the hardware addresses of
# VirtualBox's, VMware's, Hyper-V's and OpenVPN's.
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56", "00:15:5d", "00:ff:")


class RoomAddress(NamedTuple):
    """`hosts` are this machine's addresses, the likeliest first."""

    hosts: tuple[str, ...]
    port: int
    secret: str

    def url(self, host: int = 0) -> str:
        return f"http://{self.hosts[host]}:{self.port}/{self.secret}"

    @property
    def socket(self) -> str:
        return f"ws{self.url().removeprefix('http')}/socket"


def own_addresses() -> tuple[str, ...]:
    """Of the adapters that are up, real networks before virtual ones. With none, the loopback."""
    import psutil

    found, states = {}, psutil.net_if_stats()
    for name, entries in psutil.net_if_addrs().items():
        if not (name in states and states[name].isup):
            continue
        hardware = next((one.address for one in entries if one.family == psutil.AF_LINK), "")
        is_virtual = (
            not hardware  # A tunnel has no hardware address.
            or hardware.lower().replace("-", ":").startswith(_VIRTUAL_HARDWARE)
            or bool(_VIRTUAL_NAME.search(name))
        )
        for ip in (IPv4Address(one.address) for one in entries if one.family == socket.AF_INET):
            if not (ip.is_loopback or ip.is_link_local):
                found[str(ip)] = is_virtual, not ip.is_private, not str(ip).startswith("192.168.")
    return tuple(sorted(found, key=found.__getitem__)) or (LOOPBACK,)


def qr_code(text: str) -> list[list[bool]]:
    """Rows of modules, true where dark, with the quiet border that a camera needs."""
    import segno

    return [list(map(bool, row)) for row in segno.make_qr(text).matrix_iter(border=3)]
