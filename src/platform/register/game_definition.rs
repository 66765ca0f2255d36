//! The Game Definition File, which tells Windows the game's GUID and where its saves are.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::{DESCRIPTION, game_guid};

/// `FOLDERID_RoamingAppData`, which holds the usual data folder.
const ROAMING_APP_DATA: &str = "{3EB685DB-65F9-4CF6-A03A-E3EF65729F3D}";

pub fn xml() -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("utf-8"), None)))?;
    let file = xml.create_element("GameDefinitionFile");
    file.with_attribute(("xmlns", "urn:schemas-microsoft-com:GameDescription.v1")).write_inner_content(|xml| {
        let game = xml.create_element("GameDefinition").with_attribute(("gameID", &*game_guid()));
        game.write_inner_content(describe).map(drop)
    })?;
    Ok(xml.into_inner())
}

fn describe(xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
    xml.create_element("Name").write_text_content(BytesText::new("Orbfall"))?;
    xml.create_element("Description").write_text_content(BytesText::new(DESCRIPTION))?;
    let saves = [("baseKnownFolderID", ROAMING_APP_DATA), ("path", r"orbfall\saves")];
    xml.create_element("SavedGames").with_attributes(saves).write_empty().map(drop)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_names_the_game_and_its_saves_folder() {
        let xml = String::from_utf8(super::xml().unwrap()).unwrap();
        assert!(xml.contains(r#"<GameDefinition gameID="{43FEC845-78F8-4C0E-8465-B1BC7DE29086}">"#), "{xml}");
        assert!(xml.contains(r#"path="orbfall\saves"/>"#), "{xml}");
    }
}
