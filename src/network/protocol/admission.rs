//! Who may join a room, and which addresses are on the local network.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use if_addrs::{IfAddr, Interface};
use serde::Deserialize;

use super::address::interfaces;

/// Loopback, link-local and private addresses.
const ALWAYS_LOCAL: [Subnet; 8] = [
    Subnet::V4(Ipv4Addr::new(127, 0, 0, 0), 8),
    Subnet::V4(Ipv4Addr::new(169, 254, 0, 0), 16),
    Subnet::V4(Ipv4Addr::new(10, 0, 0, 0), 8),
    Subnet::V4(Ipv4Addr::new(172, 16, 0, 0), 12),
    Subnet::V4(Ipv4Addr::new(192, 168, 0, 0), 16),
    Subnet::V6(Ipv6Addr::LOCALHOST, 128),
    Subnet::V6(Ipv6Addr::new(0xfe80, 0, 0, 0, 0, 0, 0, 0), 10),
    Subnet::V6(Ipv6Addr::new(0xfc00, 0, 0, 0, 0, 0, 0, 0), 7),
];

/// Which callers are answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Admission {
    #[default]
    Local,
    Anyone,
}

impl Admission {
    pub const ALL: [Self; 2] = [Self::Local, Self::Anyone];
}

/// An address in it, and the length of its prefix in bits.
#[derive(Clone, Copy)]
enum Subnet {
    V4(Ipv4Addr, u8),
    V6(Ipv6Addr, u8),
}

impl Subnet {
    fn contains(self, ip: IpAddr) -> bool {
        let (shared_bits, prefix) = match (self, ip) {
            (Self::V4(own, prefix), IpAddr::V4(ip)) => ((own.to_bits() ^ ip.to_bits()).leading_zeros(), prefix),
            (Self::V6(own, prefix), IpAddr::V6(ip)) => ((own.to_bits() ^ ip.to_bits()).leading_zeros(), prefix),
            _ => return false,
        };
        // An interface whose mask is not known has a prefix of 0, which would take in the whole internet.
        prefix > 0 && shared_bits >= prefix.into()
    }
}

/// The default has no address in it.
#[derive(Default)]
pub struct LocalNetwork(Vec<Subnet>);

impl LocalNetwork {
    /// As the interfaces are at this moment.
    pub fn of_this_machine() -> Self {
        let subnet = |interface: Interface| match interface.addr {
            IfAddr::V4(address) => Subnet::V4(address.ip, address.prefixlen),
            IfAddr::V6(address) => Subnet::V6(address.ip, address.prefixlen),
        };
        Self::with(interfaces().filter(Interface::is_oper_up).map(subnet))
    }

    /// A home network's IPv6 addresses are as a rule global ones, so only a machine's `own` subnets tell them apart.
    fn with(own: impl IntoIterator<Item = Subnet>) -> Self {
        Self(ALWAYS_LOCAL.into_iter().chain(own).collect())
    }

    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|subnet| subnet.contains(ip.to_canonical()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_divides(network: &LocalNetwork, inside: &str, outside: &str) {
        for (addresses, is_local) in [(inside, true), (outside, false)] {
            for address in addresses.split_whitespace() {
                assert_eq!(network.contains(address.parse().unwrap()), is_local, "{address}");
            }
        }
    }

    #[test]
    fn loopback_link_local_and_private_addresses_are_local_also_when_mapped_to_ipv6() {
        assert_divides(
            &LocalNetwork::with([]),
            "127.8.0.1 169.254.3.4 10.255.0.1 172.16.0.1 172.31.255.255 192.168.1.20 ::1 fe80::1 fc00::1 fd12::1 \
             ::ffff:192.168.1.20 ::ffff:127.0.0.1",
            "0.0.0.0 11.0.0.1 172.15.255.255 172.32.0.0 192.169.0.1 100.64.0.1 203.0.113.9 :: 2001:db8::1 fe00::1 \
             ::ffff:203.0.113.9 ::192.168.1.20 64:ff9b::192.168.1.20 2002:c0a8:114::1",
        );
    }

    #[test]
    fn a_public_address_is_local_only_in_a_subnet_of_this_machines() {
        let own = [
            Subnet::V4(Ipv4Addr::new(192, 0, 2, 7), 25),
            Subnet::V6("2001:db8:0:2::7".parse().unwrap(), 64),
            Subnet::V4(Ipv4Addr::new(198, 51, 100, 1), 0),
        ];
        assert_divides(
            &LocalNetwork::with(own),
            "192.0.2.127 ::ffff:192.0.2.1 2001:db8:0:2:ffff::1",
            "192.0.2.128 2001:db8:0:3::7 203.0.113.9",
        );
    }
}
