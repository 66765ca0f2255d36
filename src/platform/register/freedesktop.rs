//! The files by which a Linux desktop knows the game: menu entry, icons, MIME type, thumbnailer and lobby record.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use super::{DESCRIPTION, FROM_DESKTOP, Journal, Program, SAVE_DESCRIPTION};
use crate::assets::ASSETS;
use crate::formats::save::{EXTENSION, GAME_GUID, MAGIC, thumbnail};
use crate::formats::skin::picture;

const MIME_TYPE: &str = "application/x-orbfall-save";
const ICON_SIDES: [u32; 6] = [16, 32, 48, 64, 128, 256];

const MENU_ENTRY: &str = "applications/orbfall.desktop";
const MIME_PACKAGE: &str = "mime/packages/orbfall.xml";
const THUMBNAILER: &str = "thumbnailers/orbfall.thumbnailer";
const LOBBY_RECORD: &str = "orbfall/lobby.json";

fn icon_path(side: u32) -> String {
    format!("icons/hicolor/{side}x{side}/apps/orbfall.png")
}

fn user_share() -> Result<PathBuf, &'static str> {
    if cfg!(target_os = "macos") {
        return Err("macOS learns of programs from their bundles, so there is nothing to register");
    }
    directories::BaseDirs::new().map(|folders| folders.data_dir().into()).ok_or("there is no home folder")
}

pub fn register(program: &Program, journal: &mut Journal) -> Result<(), Box<dyn Error>> {
    let share = user_share()?;
    write_files(&share, program, journal)?;
    refresh(&share, journal);
    Ok(())
}

pub fn unregister(journal: &mut Journal) -> Result<(), Box<dyn Error>> {
    let share = user_share()?;
    let files = [MENU_ENTRY, MIME_PACKAGE, THUMBNAILER, LOBBY_RECORD].map(String::from);
    for file in files.into_iter().chain(ICON_SIDES.map(icon_path)) {
        journal.remove(&share.join(file))?;
    }
    if !journal.changes.is_empty() {
        refresh(&share, journal);
    }
    Ok(())
}

/// `share` is a folder such as `~/.local/share` or `/usr/share`.
pub fn write_files(share: &Path, program: &Program, journal: &mut Journal) -> Result<(), Box<dyn Error>> {
    let record = serde_json::Value::from_iter(program.lobby_record());
    journal.write(&share.join(MENU_ENTRY), menu_entry(&program.path).as_bytes())?;
    journal.write(&share.join(MIME_PACKAGE), mime_package().as_bytes())?;
    journal.write(&share.join(THUMBNAILER), thumbnailer(&program.path).as_bytes())?;
    journal.write(&share.join(LOBBY_RECORD), format!("{record:#}\n").as_bytes())?;
    let icon = picture::decode(ASSETS.get_file("ui/icon.png").ok_or("the icon is missing")?.contents())?;
    for side in ICON_SIDES {
        journal.write(&share.join(icon_path(side)), &thumbnail::png(&picture::resize(&icon, side)))?;
    }
    Ok(())
}

/// Desktops read caches of these files, and not the files.
fn refresh(share: &Path, journal: &mut Journal) {
    // An icon cache is out of date once its theme's folder is newer.
    let _ = File::open(share.join("icons/hicolor")).and_then(|theme| theme.set_modified(SystemTime::now()));
    for (tool, folder) in [("update-mime-database", "mime"), ("update-desktop-database", "applications")] {
        let fault = match Command::new(tool).arg(share.join(folder)).output() {
            Ok(output) if output.status.success() => continue,
            Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
            Err(error) => error.to_string(),
        };
        journal.notes.push(format!("The desktop may not see the change, because {tool} did not run: {fault}"));
    }
}

fn menu_entry(program: &str) -> String {
    format!(
        "[Desktop Entry]\nType=Application\nVersion=1.0\nName=Orbfall\nGenericName=Orb shooter\n\
         Comment={DESCRIPTION}\nIcon=orbfall\nTryExec={}\nExec={} {FROM_DESKTOP} %f\nTerminal=false\n\
         Categories=Game;ArcadeGame;\nKeywords=bubble;puzzle;orb;\nMimeType={MIME_TYPE};\nStartupWMClass=orbfall\n",
        value(program),
        command(program),
    )
}

fn thumbnailer(program: &str) -> String {
    format!(
        "[Thumbnailer Entry]\nTryExec={}\nExec={} inspect %i --thumbnail %o --size %s\nMimeType={MIME_TYPE};\n",
        value(program),
        command(program),
    )
}

/// Many games' saves have the same magic, so the game's GUID must match as well.
fn mime_package() -> String {
    let magic = MAGIC.escape_ascii();
    let guid: String = GAME_GUID.to_bytes_le().iter().map(|byte| format!("\\x{byte:02x}")).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MIME_TYPE}">
    <comment>{SAVE_DESCRIPTION}</comment>
    <icon name="orbfall"/>
    <glob pattern="*.{EXTENSION}"/>
    <magic priority="80">
      <match type="string" offset="0" value="{magic}">
        <match type="string" offset="24" value="{guid}"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
"#
    )
}

/// The start of an `Exec` value.
fn command(program: &str) -> String {
    // The specification allows no `=` in a program's name, and GLib looks for the program before it reads `%%`.
    let through_shell = if program.contains(['=', '%']) { &["/bin/sh", "-c", r#"exec "$0" "$@""#][..] } else { &[] };
    let words: Vec<_> = through_shell.iter().chain([&program]).map(|word| quoted(word)).collect();
    value(&words.join(" ")).replace('%', "%%")
}

/// Only where it is needed, since `xdg-open` mishandles quotes.
fn quoted(word: &str) -> String {
    if !word.contains(|letter| " \"'\\><~|&;$*?#()`".contains(letter)) {
        return word.into();
    }
    let escaped = ['\\', '"', '`', '$'].iter().fold(word.to_owned(), |word, c| word.replace(*c, &format!("\\{c}")));
    format!("\"{escaped}\"")
}

fn value(text: &str) -> String {
    text.replace('\\', r"\\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_quoted_only_where_it_must_be() {
        assert_eq!(command("/opt/jeux/é/orbfall"), "/opt/jeux/é/orbfall");
        assert_eq!(command("/my games/orbfall"), r#""/my games/orbfall""#);
        assert_eq!(command(r#"/a"$\/orbfall"#), r#""/a\\"\\$\\\\/orbfall""#);
        assert!(command("/100%/orbfall").ends_with("\" /100%%/orbfall"));
    }

    #[test]
    fn a_path_that_would_add_a_line_to_an_entry_is_refused() {
        assert!(Program::at(Path::new("/games\nExec=other/orbfall")).is_err());
    }
}
