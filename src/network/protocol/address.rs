//! Addresses as people type them, and this machine's own.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, ToSocketAddrs};

use bevy::ecs::resource::Resource;
use if_addrs::Interface;

use super::error::NetworkError;
use crate::text::excerpt;

pub const USUAL_PORT: u16 = 47_613;

/// In bytes, as DNS has it.
const LONGEST_HOST_NAME: usize = 253;

const LOOPBACK: [IpAddr; 2] = [IpAddr::V4(Ipv4Addr::LOCALHOST), IpAddr::V6(Ipv6Addr::LOCALHOST)];

/// How far matches are offered, looked for and played. Only a game with a real window goes beyond this machine.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Reach {
    #[default]
    ThisMachine,
    Network,
}

#[derive(Debug, PartialEq)]
enum Place {
    Unsaid,
    Name(String),
    Number(IpAddr),
    /// With the number or the name of an interface.
    InZone(Ipv6Addr, String),
}

impl Reach {
    /// What to listen on so as to be heard by everyone in reach, in both families.
    pub(super) fn everywhere(self, port: u16) -> Vec<SocketAddr> {
        let any = [Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()];
        (if self == Self::Network { any } else { LOOPBACK }).map(|ip| SocketAddr::new(ip, port)).into()
    }

    /// With no address, or `0.0.0.0` or `::`, it is all of this machine's.
    pub fn to_host_on(self, typed: &str) -> Result<Vec<SocketAddr>, NetworkError> {
        match parse(typed)? {
            (Place::Unsaid, port) => Ok(self.everywhere(port)),
            (Place::Number(ip), port) if ip.is_unspecified() => Ok(self.everywhere(port)),
            (place, port) => self.look_up(place, port).ok_or_else(|| bad_address(typed)),
        }
    }

    /// Never empty. Looking up a name may block.
    pub fn to_call(self, typed: &str) -> Result<Vec<SocketAddr>, NetworkError> {
        match parse(typed)? {
            (Place::Unsaid, port) if !plain(typed).is_empty() => Err(NetworkError::OnlyAPort(port.to_string())),
            (Place::Number(ip), port) if ip.is_unspecified() => Ok(Self::ThisMachine.everywhere(port)),
            (place, port) => self.look_up(place, port).ok_or_else(|| bad_address(typed)),
        }
    }

    fn look_up(self, place: Place, port: u16) -> Option<Vec<SocketAddr>> {
        let mut found = match place {
            Place::Name(name) if name.eq_ignore_ascii_case("localhost") => Self::ThisMachine.everywhere(port),
            Place::Name(name) if self == Self::Network => (name, port).to_socket_addrs().ok()?.collect(),
            Place::Name(_) | Place::Unsaid => return None,
            Place::Number(ip) => on_each_link(SocketAddr::new(ip.to_canonical(), port)),
            Place::InZone(ip, zone) => {
                let named = || interfaces().find(|interface| interface.name == zone)?.index;
                vec![SocketAddrV6::new(ip, port, 0, zone.parse().ok().or_else(named)?).into()]
            }
        };
        found.retain(|address| self == Self::Network || address.ip().is_loopback());
        found.sort();
        found.dedup();
        (!found.is_empty()).then_some(found)
    }
}

fn bad_address(typed: &str) -> NetworkError {
    NetworkError::BadAddress(excerpt(typed.trim(), 64))
}

/// What an input method, or a keyboard with other digits, was meant to give.
fn plain(typed: &str) -> String {
    let shifted = |letter: char, from: char, to: u8| Some(char::from(to + (letter as u32 - from as u32) as u8));
    let letters = typed.chars().filter_map(|letter| match letter {
        '！'..='～' => shifted(letter, '！', b'!'),
        '\u{660}'..='\u{669}' => shifted(letter, '\u{660}', b'0'),
        '\u{6F0}'..='\u{6F9}' => shifted(letter, '\u{6F0}', b'0'),
        '。' | '｡' => Some('.'),
        // Marks of direction, which come along when an address is copied.
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(letter),
    });
    letters.collect::<String>().trim().into()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn parse(typed: &str) -> Result<(Place, u16), NetworkError> {
    let text = plain(typed);
    let (place, port) = match text.rsplit_once(':') {
        None if is_number(&text) => ("", Some(&*text)),
        // The last colon of a bare IPv6 address is part of it, unless it comes after a zone.
        Some((place, port)) if !place.contains(':') || place.contains([']', '%']) => (place, Some(port.trim())),
        _ => (&*text, None),
    };
    let place = read_place(place.trim()).ok_or_else(|| bad_address(typed))?;
    match port.map(|port| (port, port.parse())) {
        None => Ok((place, USUAL_PORT)),
        Some((_, Ok(port @ 1..))) => Ok((place, port)),
        Some((port, _)) if is_number(port) => Err(NetworkError::BadPort(excerpt(port, 16))),
        Some(_) => Err(bad_address(typed)),
    }
}

fn read_place(text: &str) -> Option<Place> {
    let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text);
    match text.split_once('%') {
        _ if text.is_empty() => Some(Place::Unsaid),
        Some((ip, zone)) => Some(Place::InZone(ip.parse().ok()?, zone.into())),
        None if text.contains(':') => text.parse().ok().map(Place::Number),
        // The system would take `192.168.1` and `0x7f.1` for addresses, and `020` for 16.
        None if text.split('.').all(|part| is_number(part) || part.starts_with("0x")) => {
            let parts: Vec<u8> = text.split('.').map(|part| part.parse::<u8>().ok()).collect::<Option<_>>()?;
            Some(Place::Number(<[u8; 4]>::try_from(parts).ok()?.into()))
        }
        None => {
            let is_name = text.chars().all(|letter| letter.is_alphanumeric() || "-._".contains(letter));
            (is_name && text.len() <= LONGEST_HOST_NAME).then(|| Place::Name(text.into()))
        }
    }
}

pub(super) fn interfaces() -> impl Iterator<Item = Interface> {
    if_addrs::get_if_addrs().into_iter().flatten()
}

/// A link-local address that names no zone may be on any of this machine's links.
pub fn on_each_link(address: SocketAddr) -> Vec<SocketAddr> {
    match address {
        SocketAddr::V6(address) if address.ip().is_unicast_link_local() && address.scope_id() == 0 => {
            let links = interfaces().filter(|link| link.ip().is_ipv6() && link.is_link_local());
            links
                .filter_map(|link| Some(SocketAddrV6::new(*address.ip(), address.port(), 0, link.index?).into()))
                .collect()
        }
        _ => vec![address],
    }
}

/// Where others can call a socket that is bound to `bound`.
pub fn outward(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let own =
        interfaces().filter(|link| link.is_oper_up() && !link.is_loopback() && link.ip().is_ipv4() == bound.is_ipv4());
    own.map(|link| SocketAddr::new(link.ip(), bound.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_however_it_is_typed() {
        let number = |ip: &str| Place::Number(ip.parse().unwrap());
        let zoned = |zone: &str| Place::InZone("fe80::1".parse().unwrap(), zone.into());
        for (typed, place, port) in [
            ("192.168.1.20", number("192.168.1.20"), USUAL_PORT),
            (" 192.168.001.020 : 5000\t", number("192.168.1.20"), 5000),
            ("\u{3000}１９２。１６８．１．２０：５０００", number("192.168.1.20"), 5000),
            ("\u{200E}١٠.٠.٠.٧", number("10.0.0.7"), USUAL_PORT),
            ("fd00::1:5000", number("fd00::1:5000"), USUAL_PORT),
            ("[fd00::1]", number("fd00::1"), USUAL_PORT),
            ("[::1]:5000", number("::1"), 5000),
            ("fe80::1%eth0", zoned("eth0"), USUAL_PORT),
            ("fe80::1%eth0:5000", zoned("eth0"), 5000),
            ("[fe80::1%3]", zoned("3"), USUAL_PORT),
            ("[fe80::1%3]:5000", zoned("3"), 5000),
            ("den.local", Place::Name("den.local".into()), USUAL_PORT),
            ("2nd-floor:5000", Place::Name("2nd-floor".into()), 5000),
            ("47613", Place::Unsaid, 47_613),
            (":5000", Place::Unsaid, 5000),
        ] {
            assert_eq!(parse(typed), Ok((place, port)), "{typed}");
        }
    }

    #[test]
    fn what_is_no_address_is_refused_and_not_guessed_at() {
        for typed in ["192.168.1", "1.2.3.256", "0x7f.1", "[::1", "::g", "den:http", "my den", "a\0b", &"a".repeat(300)]
        {
            assert!(matches!(parse(typed), Err(NetworkError::BadAddress(_))), "{typed}");
        }
        for (typed, port) in [("65536", "65536"), ("den:0", "0")] {
            assert_eq!(parse(typed), Err(NetworkError::BadPort(port.into())));
        }
    }

    #[test]
    fn a_bare_port_can_be_hosted_on_but_not_called() {
        let everywhere = ["0.0.0.0:5000", "[::]:5000"].map(|address| address.parse().unwrap());
        assert_eq!(Reach::Network.to_host_on("5000"), Ok(everywhere.into()));
        assert_eq!(Reach::Network.to_call("5000"), Err(NetworkError::OnlyAPort("5000".into())));
        assert_eq!(Reach::Network.to_call(" "), Err(NetworkError::BadAddress(String::new())));
    }

    #[test]
    fn a_game_that_is_kept_to_this_machine_names_only_loopback() {
        assert!(Reach::ThisMachine.to_host_on("0.0.0.0").unwrap().iter().all(|address| address.ip().is_loopback()));
        assert!(Reach::ThisMachine.to_call("192.0.2.1").is_err());
    }
}
