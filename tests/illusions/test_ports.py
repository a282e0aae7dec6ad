"""Which address the room gives out, with the interfaces that laptops have."""

import socket
from types import SimpleNamespace

import pytest

from illusions.app import ports

WIFI = "192.168.1.20"
MACBOOK = {"lo0": "127.0.0.1", "bridge100": "192.168.64.1", "utun4": "100.101.5.6", "en0": WIFI}
WINDOWS = {
    "Ethernet 2": "192.168.56.1",
    "VMware Network Adapter VMnet8": "192.168.80.1",
    "vEthernet (WSL)": "172.20.0.1",
    "Tailscale": "100.101.5.6",
    "Bluetooth Network Connection": "169.254.3.4",
    "Wi-Fi": WIFI,
}
LINUX = {"docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "wlp3s0": WIFI}


@pytest.fixture
def machine(monkeypatch):
    def build(interfaces, default_route):
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        up = dict.fromkeys(interfaces, SimpleNamespace(isup=True))
        monkeypatch.setattr(ports.psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(ports.psutil, "net_if_stats", lambda: up)
        monkeypatch.setattr(ports, "default_route_address", lambda: default_route)

    return build


@pytest.mark.parametrize("interfaces", [MACBOOK, WINDOWS, LINUX])
@pytest.mark.parametrize("default_route", [WIFI, None, "100.101.5.6"], ids=["wifi", "none", "vpn"])
def test_the_rooms_link_names_the_real_network_first(machine, interfaces, default_route):
    machine(interfaces, default_route)
    first, *others = ports.reachable_at("0.0.0.0")
    assert first == WIFI
    assert set(others) == set(interfaces.values()) - {WIFI, "127.0.0.1"}


def test_of_two_real_networks_the_default_route_comes_first(machine):
    machine({"en5": "10.0.0.7", "en0": WIFI}, default_route=WIFI)
    assert ports.reachable_at("0.0.0.0") == [WIFI, "10.0.0.7"]
