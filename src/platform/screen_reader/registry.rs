//! Asks the AT-SPI registry whether a screen reader is listening.
//!
//! `IsEnabled` does not tell: a desktop may set it for a magnifier or for good, and Orca leaves it set when it quits.

use bevy::tasks::futures_lite::StreamExt;
use zbus::{Connection, MatchRule, MessageStream, connection, message};

const REGISTRY: &str = "org.a11y.atspi.Registry";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reader {
    /// Orca does from version 45.
    pub hears_announcements: bool,
}

impl Reader {
    /// A magnifier or an on-screen keyboard follows the focus too, but has no use for words.
    fn among(events: &[String]) -> Option<Self> {
        let is_heard = |event: &[&str]| events.iter().any(|registered| covers(registered, event));
        let hears_announcements = is_heard(&["Object", "Announcement"]);
        let hears_words = hears_announcements || is_heard(&["Object", "PropertyChange", "AccessibleDescription"]);
        (hears_words && is_heard(&["Object", "StateChanged", "Focused"])).then_some(Self { hears_announcements })
    }
}

/// A listener for `Object:StateChanged:` gets every change of state.
fn covers(registered: &str, event: &[&str]) -> bool {
    let parts: Vec<_> = registered.split(':').take_while(|part| !part.is_empty()).collect();
    event.starts_with(&parts)
}

/// Calls `changed` as a reader comes or goes, until the bus ends. It waits for signals, and never polls.
pub(super) async fn watch(changed: impl Fn(Option<Reader>)) -> zbus::Result<()> {
    let bus = connection::Builder::address(&*bus_address().await?)?.build().await?;
    let rule = MatchRule::builder().msg_type(message::Type::Signal).interface(REGISTRY)?.build();
    // Orca registers dozens of events at once, and a full queue would hold up the reply that is waited for below.
    let mut signals = MessageStream::for_match_rule(rule, &bus, Some(4096)).await?;
    let mut known = None;
    loop {
        let path = "/org/a11y/atspi/registry";
        let reply = bus.call_method(Some(REGISTRY), path, Some(REGISTRY), "GetRegisteredEvents", &()).await?;
        let listeners: Vec<(String, String)> = reply.body().deserialize()?;
        let reader = Reader::among(&listeners.into_iter().map(|(_, event)| event).collect::<Vec<_>>());
        if std::mem::replace(&mut known, reader) != reader {
            changed(reader);
        }
        if signals.try_next().await?.is_none() {
            return Ok(());
        }
    }
}

async fn bus_address() -> zbus::Result<String> {
    if let Some(address) = std::env::var("AT_SPI_BUS_ADDRESS").ok().filter(|address| !address.is_empty()) {
        return Ok(address);
    }
    let (session, launcher) = (Connection::session().await?, Some("org.a11y.Bus"));
    session.call_method(launcher, "/org/a11y/bus", launcher, "GetAddress", &()).await?.body().deserialize()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_listener_for_the_focus_and_for_words_is_a_reader() {
        let among = |events: &[&str]| {
            Reader::among(&events.iter().map(|it| it.to_string()).collect::<Vec<_>>()).map(|it| it.hears_announcements)
        };
        let focus = "Object:StateChanged:Focused";
        assert_eq!(among(&[]), None);
        assert_eq!(among(&[focus, "Object:TextCaretMoved:", "Window::"]), None);
        assert_eq!(among(&[focus, "Object:PropertyChange:AccessibleDescription"]), Some(false));
        assert_eq!(among(&[focus, "Object:Announcement:"]), Some(true));
        assert_eq!(among(&["Object::"]), Some(true));
    }
}
