//! The registry values by which Windows knows the game: association, previews, thumbnails and lobby record.

use std::error::Error;
use std::ptr::null;

use windows_registry::{CURRENT_USER, Key, LOCAL_MACHINE};
use windows_sys::Win32::UI::Shell::{SHCNE_ASSOCCHANGED, SHCNF_IDLIST, SHChangeNotify};

use super::{FROM_DESKTOP, Journal, Program, SAVE_DESCRIPTION, game_definition};
use crate::assets::ASSETS;
use crate::formats::save::EXTENSION;
use crate::formats::store::DataFolder;

const PROG_ID: &str = "OrbfallSavedFileType";
const PREVIEW_TITLE: &str = "prop:System.Game.RichSaveName;System.Game.RichApplicationName";
const PREVIEW_DETAILS: &str =
    "prop:System.Game.RichLevel;System.DateChanged;System.Game.RichComment;System.DisplayName;System.DisplayType";
const THUMBNAIL_INTERFACE: &str = "{BB2E617C-0920-11D1-9A0B-00C04FC2D6C1}";
const THUMBNAIL_HANDLER: &str = "{4E5BFBF8-F59A-4E87-9805-1F9B42CC254A}";
const PROPERTY_HANDLER: &str = "{ECDD6472-2B9B-4B4B-AE36-F316DF3C8D60}";
const PROPERTY_HANDLERS: &str = r"Software\Microsoft\Windows\CurrentVersion\PropertySystem\PropertyHandlers";

/// In the data folder.
const DEFINITION_FILE: &str = "Orbfall.gdf.xml";
const ICON_FILE: &str = "orbfall.ico";

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// A key of the user's that is named for the game.
    Own,
    /// A key of the user's that another program may have filled.
    Shared,
    /// A shared key of the whole machine, which only an administrator can change.
    Machine,
}

struct Entry {
    place: Place,
    key: String,
    /// Empty for the key's default value.
    name: &'static str,
    text: String,
}

fn entries(program: &Program, folder: &DataFolder) -> Vec<Entry> {
    let entry = |place, key: &str, name, text: &str| Entry { place, key: key.into(), name, text: text.into() };
    let (extension, kind) = (format!(r"Software\Classes\.{EXTENSION}"), format!(r"Software\Classes\{PROG_ID}"));
    let open = format!(r#""{}" "%1" {FROM_DESKTOP}"#, program.path.replace('%', "%%"));
    let file = |name| folder.path().join(name).display().to_string();
    let mut entries = vec![
        entry(Place::Own, &kind, "", SAVE_DESCRIPTION),
        entry(Place::Own, &kind, "PreviewTitle", PREVIEW_TITLE),
        entry(Place::Own, &kind, "PreviewDetails", PREVIEW_DETAILS),
        entry(Place::Own, &format!(r"{kind}\DefaultIcon"), "", &format!("{},0", file(ICON_FILE))),
        entry(Place::Own, &format!(r"{kind}\Shell\Open\Command"), "", &open),
        entry(Place::Shared, &extension, "", PROG_ID),
        entry(Place::Shared, &format!(r"{extension}\OpenWithProgids"), PROG_ID, ""),
        entry(Place::Shared, &format!(r"{extension}\ShellEx\{THUMBNAIL_INTERFACE}"), "", THUMBNAIL_HANDLER),
        entry(Place::Machine, &format!(r"{PROPERTY_HANDLERS}\.{EXTENSION}"), "", PROPERTY_HANDLER),
        entry(Place::Own, r"Software\Orbfall", "GameDefinitionFile", &file(DEFINITION_FILE)),
    ];
    let record = program.lobby_record();
    entries.extend(record.map(|(name, text)| entry(Place::Own, r"Software\Orbfall\Lobby", name, &text)));
    entries
}

impl Entry {
    fn root(&self) -> &'static Key {
        if self.place == Place::Machine { LOCAL_MACHINE } else { CURRENT_USER }
    }

    fn label(&self) -> String {
        let root = if self.place == Place::Machine { "HKLM" } else { "HKCU" };
        format!(r"{root}\{} ({})", self.key, if self.name.is_empty() { "default" } else { self.name })
    }

    fn found(&self) -> Option<String> {
        self.root().open(&self.key).and_then(|key| key.get_string(self.name)).ok()
    }

    fn set(&self, journal: &mut Journal) -> windows_registry::Result<()> {
        match self.found() {
            Some(found) if found == self.text => {}
            Some(found) if self.place != Place::Own && !found.is_empty() => {
                journal.notes.push(format!("Left {} alone: another program has set it to {found}.", self.label()))
            }
            found => {
                self.root().create(&self.key)?.set_string(self.name, &self.text)?;
                journal.changes.push(format!("{} {}", if found.is_some() { "Updated" } else { "Added" }, self.label()));
            }
        }
        Ok(())
    }

    fn clear(&self, journal: &mut Journal) -> windows_registry::Result<()> {
        if self.found().is_some_and(|found| self.place == Place::Own || found == self.text) {
            self.root().create(&self.key)?.remove_value(self.name)?;
            journal.changes.push(format!("Removed {}", self.label()));
            self.remove_empty_keys()?;
        }
        Ok(())
    }

    /// From the entry's key up to the one that is named for the game or its extension.
    fn remove_empty_keys(&self) -> windows_registry::Result<()> {
        let keys = std::iter::successors(Some(&*self.key), |key| Some(key.rsplit_once('\\')?.0));
        for path in keys.take_while(|path| path.contains("Orbfall")) {
            let key = self.root().open(path)?;
            if key.keys()?.next().is_some() || key.values()?.next().is_some() {
                break;
            }
            self.root().remove_tree(path)?;
        }
        Ok(())
    }
}

pub fn register(program: &Program, journal: &mut Journal) -> Result<(), Box<dyn Error>> {
    let folder = DataFolder::locate(None)?;
    let icon = ASSETS.get_file("ui/icon.ico").ok_or("the icon is missing")?;
    journal.write(&folder.path().join(ICON_FILE), icon.contents())?;
    journal.write(&folder.path().join(DEFINITION_FILE), &game_definition::xml()?)?;
    apply(&entries(program, &folder), Entry::set, journal)
}

pub fn unregister(journal: &mut Journal) -> Result<(), Box<dyn Error>> {
    let folder = DataFolder::locate(None)?;
    // The game's own values go whichever copy of it they name.
    apply(&entries(&Program::running()?, &folder), Entry::clear, journal)?;
    [ICON_FILE, DEFINITION_FILE].iter().try_for_each(|file| Ok(journal.remove(&folder.path().join(file))?))
}

fn apply(
    entries: &[Entry],
    change: fn(&Entry, &mut Journal) -> windows_registry::Result<()>,
    journal: &mut Journal,
) -> Result<(), Box<dyn Error>> {
    for entry in entries {
        match change(entry, journal) {
            Ok(()) => {}
            Err(error) if entry.place == Place::Machine => journal.notes.push(format!(
                "Skipped the machine-wide property handler, which needs an administrator: {}",
                error.message()
            )),
            Err(error) => return Err(format!("{}: {}", entry.label(), error.message()).into()),
        }
    }
    // SAFETY: this event takes no items.
    unsafe { SHChangeNotify(SHCNE_ASSOCCHANGED as i32, SHCNF_IDLIST, null(), null()) };
    Ok(())
}
