//! Hosted matches, offered and found through mDNS. A daemon runs for as long as an [`Advert`] or a [`Search`] lasts.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::thread;

use mdns_sd::{ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::wire::{Token, VERSION};
use crate::sim::seats::LONGEST_NAME;
use crate::text::excerpt;

const SERVICE: &str = "_orbfall._udp.local.";

/// In seconds: how long a host that has vanished with no goodbye stays on the list.
const TIME_TO_LIVE: u32 = 20;

const MOST_FOUND: usize = 32;

struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        // It withdraws what it has offered.
        let _ = self.0.shutdown();
    }
}

pub struct Advert {
    daemon: Daemon,
    token: Token,
    name: String,
    bound: Vec<SocketAddr>,
    shown: Option<(usize, usize)>,
}

impl Advert {
    /// A room that only this machine can call is not offered. Nor is one where mDNS fails: its address can be typed.
    pub fn start(token: Token, name: &str, bound: Vec<SocketAddr>) -> Option<Self> {
        let is_open = bound.iter().any(|address| !address.ip().is_loopback());
        let daemon = Daemon(is_open.then(ServiceDaemon::new)?.ok()?);
        Some(Self { daemon, token, name: excerpt(name, LONGEST_NAME), bound, shown: None })
    }

    pub fn show(&mut self, players: usize, seats: usize) {
        if self.shown.replace((players, seats)) != Some((players, seats)) {
            let _ =
                record(self.token, &self.name, &self.bound, players, seats).and_then(|it| self.daemon.0.register(it));
        }
    }
}

fn record(
    token: Token,
    name: &str,
    bound: &[SocketAddr],
    players: usize,
    seats: usize,
) -> mdns_sd::Result<ServiceInfo> {
    let label = format!("orbfall-{:x}", token.0);
    let ips: Vec<IpAddr> = bound.iter().map(SocketAddr::ip).filter(|ip| !ip.is_unspecified()).collect();
    let facts = [
        ("name", name.into()),
        ("room", token.room_number().to_string()),
        ("version", VERSION.to_string()),
        ("players", players.to_string()),
        ("seats", seats.to_string()),
    ];
    let mut record =
        ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), &ips[..], bound[0].port(), &facts[..])?;
    // Nobody else has a name with this token in it.
    record.set_requires_probe(false);
    record.set_host_ttl(TIME_TO_LIVE)?;
    record.set_other_ttl(TIME_TO_LIVE)?;
    Ok(if ips.is_empty() { record.enable_addr_auto() } else { record })
}

/// A match that someone hosts.
#[derive(Clone, Debug, PartialEq)]
pub struct HostedMatch {
    /// The same for as long as its room is open.
    pub id: String,
    pub name: String,
    /// Its host sees it too. An older version has none.
    pub number: Option<u32>,
    pub players: usize,
    pub seats: usize,
    pub is_other_version: bool,
    /// Never empty.
    pub addresses: Vec<SocketAddr>,
}

impl HostedMatch {
    fn read(service: &ResolvedService) -> Option<Self> {
        let number = |key| service.get_property_val_str(key)?.parse::<u32>().ok();
        let address = |ip: &ScopedIp| match ip {
            ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
                SocketAddrV6::new(*ip.addr(), service.port, 0, ip.scope_id().index).into()
            }
            _ => SocketAddr::new(ip.to_ip_addr(), service.port),
        };
        let mut addresses: Vec<_> = service.addresses.iter().map(address).collect();
        addresses.sort_by_key(|address| (address.ip().is_loopback(), *address));
        Some(Self {
            id: service.fullname.clone(),
            name: excerpt(service.get_property_val_str("name")?, LONGEST_NAME),
            number: number("room"),
            players: number("players")? as usize,
            seats: number("seats")? as usize,
            is_other_version: number("version")? != VERSION,
            addresses: Some(addresses).filter(|addresses| !addresses.is_empty())?,
        })
    }
}

pub struct Search {
    _daemon: Daemon,
}

impl Search {
    /// Gives `tell` the whole list each time that it changes.
    pub fn start(tell: impl Fn(Vec<HostedMatch>) + Send + 'static) -> mdns_sd::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new()?);
        let events = daemon.0.browse(SERVICE)?;
        thread::spawn(move || {
            let mut found = BTreeMap::new();
            while let Ok(event) = events.recv() {
                let before = found.clone();
                match event {
                    ServiceEvent::ServiceResolved(it)
                        if found.len() < MOST_FOUND || found.contains_key(&it.fullname) =>
                    {
                        found.extend(HostedMatch::read(&it).map(|room| (room.id.clone(), room)))
                    }
                    ServiceEvent::ServiceRemoved(_, id) => drop(found.remove(&id)),
                    _ => {}
                }
                if found != before {
                    tell(found.values().cloned().collect());
                }
            }
        });
        Ok(Self { _daemon: daemon })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_host_offers_is_what_a_search_reads() {
        let (name, bound) = ("𝒵".repeat(LONGEST_NAME), ["192.0.2.7:5000".parse().unwrap()]);
        let offered = record(Token(255), &name, &bound, 3, 4).unwrap().as_resolved_service();
        let id = "orbfall-ff._orbfall._udp.local.".into();
        let expected = HostedMatch {
            id,
            name,
            number: Some(1255),
            players: 3,
            seats: 4,
            is_other_version: false,
            addresses: bound.into(),
        };
        assert_eq!(HostedMatch::read(&offered), Some(expected));
    }
}
