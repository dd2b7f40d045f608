"""Where a room can be reached. The adapters are only listed: nothing is sent to find out."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642

_VIRTUAL = re.compile(r"docker|^br-|veth|vir|vm|vbox|hyper-v|wsl|vpn|tun|tap|tailscale|^wg", re.I)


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
    """A home's or a school's network comes before a virtual one. With none, just the loopback."""
    import ifaddr

    found = {}
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(one.ip) for one in adapter.ips if isinstance(one.ip, str)):
            if not address.is_loopback:
                found[str(address)] = (
                    address.is_link_local,
                    bool(_VIRTUAL.search(adapter.nice_name)),
                    not address.is_private,
                    not str(address).startswith("192.168."),
                )
    return tuple(sorted(found, key=found.__getitem__)) or (LOOPBACK,)


def qr_code(text: str) -> list[list[bool]]:
    """Rows of modules, true where dark, with the quiet border that a camera needs."""
    import segno

    return [list(map(bool, row)) for row in segno.make_qr(text).matrix_iter(border=3)]
