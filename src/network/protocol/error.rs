//! Why a network match could not start, or broke off.

use std::net::SocketAddr;

use super::wire::Refusal;
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum NetworkError {
    BadAddress(String),
    BadPort(String),
    OnlyAPort(String),
    PortInUse(SocketAddr),
    Unusable(SocketAddr, Phrase),
    NobodyThere(SocketAddr),
    OtherVersion,
    Refused(Refusal),
    HostLeft,
    HostSilent,
    PeerLeft,
    /// With how many fell silent together.
    PeersSilent(usize),
    Desync,
    Cancelled,
}

impl NetworkError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::BadAddress(typed) => say!("network-bad-address", typed = typed),
            Self::BadPort(typed) => say!("network-bad-port", typed = typed),
            Self::OnlyAPort(typed) => say!("network-only-a-port", typed = typed),
            Self::PortInUse(address) => say!("network-port-in-use", port = address.port().to_string()),
            Self::Unusable(address, cause) => say!("network-unusable", address = address.to_string(), cause = cause),
            Self::NobodyThere(address) => {
                say!("network-nobody-there", address = address.to_string(), port = address.port().to_string())
            }
            Self::OtherVersion => say!("network-host-other-version"),
            Self::Refused(Refusal::Full) => say!("network-refused-full"),
            Self::Refused(Refusal::Started) => say!("network-refused-started"),
            Self::Refused(Refusal::Removed) => say!("network-refused-removed"),
            Self::HostLeft => say!("network-host-left"),
            Self::HostSilent => say!("network-host-silent"),
            Self::PeerLeft => say!("network-peer-left"),
            Self::PeersSilent(1) => say!("network-peer-silent"),
            Self::PeersSilent(_) => say!("network-peers-silent"),
            Self::Desync => say!("network-desync"),
            Self::Cancelled => say!("network-cancelled"),
        }
    }
}
