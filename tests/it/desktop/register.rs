//! `orbfall register` and `unregister`, as GLib and the desktop's own tools see them.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;

use super::{Installed, make_save, orbs};
use crate::desk::Desk;
use crate::program::{ORBFALL, Output, isolated, wait_for};

const SAVE_TYPE: &str = "application/x-orbfall-save";

/// Between them they have everything that an `Exec` line gives a meaning to.
const AWKWARD_FOLDERS: [&str; 2] = [r#"Zoë's "jeux" $HOME `x` \ & co"#, "100%f a=b"];

fn succeed(program: impl AsRef<std::ffi::OsStr>, home: &Path, arguments: &[&str]) -> String {
    let output = Output::of(isolated(program, home).args(arguments));
    assert_eq!(output.status, 0, "{}{}", output.stdout, output.stderr);
    output.stdout
}

fn content_type(home: &Path, file: &str) -> String {
    let info = succeed("gio", home, &["info", "-a", "standard::content-type", file]);
    info.split_whitespace().last().unwrap().into()
}

#[test]
fn registering_twice_changes_nothing_and_unregistering_takes_only_its_own_files() {
    let home = tempfile::tempdir().unwrap();
    let (home, share) = (home.path(), home.path().join(".local/share"));
    let others = ["applications/other.desktop", "orbfall/saves/001.OrbfallSaved", "thumbnailers/other.thumbnailer"];
    for other in others.map(|other| share.join(other)) {
        fs::create_dir_all(other.parent().unwrap()).unwrap();
        fs::write(other, "[Desktop Entry]\nMimeType=text/plain;\n").unwrap();
    }

    let added = succeed(ORBFALL, home, &["register"]);
    assert!(added.contains("applications/orbfall.desktop") && added.contains("48x48/apps/orbfall.png"), "{added}");
    assert!(succeed(ORBFALL, home, &["register"]).starts_with("Nothing changed"));
    let moved = Installed::both_in("moved");
    assert_eq!(succeed(moved.game(), home, &["register"]).matches("Updated").count(), 3);
    let record: Value = serde_json::from_slice(&fs::read(share.join("orbfall/lobby.json")).unwrap()).unwrap();
    assert_eq!(record["Guid"], "{43FEC845-78F8-4C0E-8465-B1BC7DE29086}");
    assert_eq!(Path::new(record["Path"].as_str().unwrap()).join(record["File"].as_str().unwrap()), moved.game());

    let removed = succeed(ORBFALL, home, &["unregister"]);
    assert_eq!(removed.lines().count(), added.lines().count());
    assert!(added.lines().all(|line| !Path::new(line.strip_prefix("Added ").unwrap()).exists()));
    assert!(succeed(ORBFALL, home, &["unregister"]).starts_with("Nothing changed"));
    assert!(others.iter().all(|other| share.join(other).exists()));
    let associations = fs::read_to_string(share.join("applications/mimeinfo.cache")).unwrap();
    assert!(associations.contains("other.desktop") && !associations.contains("orbfall"), "{associations}");
}

#[test]
fn without_the_desktops_tools_registering_says_what_is_missing() {
    let home = tempfile::tempdir().unwrap();
    let output = Output::of(isolated(ORBFALL, home.path()).env("PATH", home.path()).arg("register"));
    assert!(output.status == 0 && output.stderr.contains("update-mime-database"), "{}", output.stderr);
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(".local"), "").unwrap();
    Output::of(isolated(ORBFALL, home.path()).arg("register")).assert_refused(&["orbfall.desktop"]);
}

#[test]
fn a_save_is_known_by_name_or_content_has_a_thumbnail_and_opens_wherever_the_game_is() {
    let desk = Desk::open();
    let (home, name) = (desk.home(), "l'été \"2\" $x %f.OrbfallSaved");
    let mut save = fs::read(make_save(&desk, name)).unwrap();
    fs::write(home.join("nameless"), &save).unwrap();
    save[24] ^= 1;
    fs::write(home.join("another game's"), &save).unwrap();
    fs::write(home.join("damaged.OrbfallSaved"), [0; 64]).unwrap();

    for installed in AWKWARD_FOLDERS.map(Installed::both_in) {
        succeed(installed.game(), home, &["register"]);
        assert_eq!(succeed("desktop-file-validate", home, &[".local/share/applications/orbfall.desktop"]), "");
        for file in [name, "nameless", "damaged.OrbfallSaved"] {
            assert_eq!(content_type(home, file), SAVE_TYPE, "{file}");
        }
        assert_ne!(content_type(home, "another game's"), SAVE_TYPE);
        assert_eq!(thumbnail(home, name).width(), 96);

        let mut open = desk.command("gio");
        assert!(open.args(["open", name]).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
        desk.until_saved("the save is open", |save| orbs(save) == 3);
        desk.run("wmctrl", &["-ic", &wait_for("its window", || desk.windows().pop())]);
        let running = fs::File::open(desk.data_folder().join("running.lock")).unwrap();
        wait_for("the game to end", || (desk.windows().is_empty() && running.try_lock().is_ok()).then_some(()));
        fs::remove_dir_all(desk.data_folder()).unwrap();
    }
}

/// Runs the thumbnailer's line as a file manager does: unescaped, split as by a shell, and its fields filled in.
fn thumbnail(home: &Path, file: &str) -> image::DynamicImage {
    let entry = fs::read_to_string(home.join(".local/share/thumbnailers/orbfall.thumbnailer")).unwrap();
    let line = entry.lines().find_map(|line| line.strip_prefix("Exec=")).unwrap().replace(r"\\", r"\");
    let line = line.replace(" %i", r#" "$1""#).replace(" %o", " out").replace(" %s", " 96").replace("%%", "%");
    succeed("sh", home, &["-c", &line, "sh", file]);
    image::load_from_memory(&fs::read(home.join("out")).unwrap()).unwrap()
}

#[test]
fn a_packages_files_name_the_installed_game_and_register_nothing() {
    let home = tempfile::tempdir().unwrap();
    succeed(ORBFALL, home.path(), &["register", "--package-root", "root"]);
    for (file, words) in [
        ("applications/orbfall.desktop", "Exec=/usr/bin/orbfall "),
        ("orbfall/lobby.json", r#""Path": "/usr/bin""#),
        ("man/man1/orbfall.1", "simulate"),
        ("man/man1/orbfall-inspect.1", "thumbnail"),
        ("bash-completion/completions/orbfall.bash", "unregister"),
        ("zsh/vendor-completions/_orbfall", "unregister"),
        ("fish/vendor_completions.d/orbfall.fish", "unregister"),
    ] {
        assert!(fs::read_to_string(home.path().join("root/usr/share").join(file)).unwrap().contains(words), "{file}");
    }
    assert!(!home.path().join(".local").exists());
}

#[test]
fn an_appimage_registers_its_own_file_and_not_its_mount() {
    let home = tempfile::tempdir().unwrap();
    let entry_with = |mount: &Path| {
        let mut register = isolated(ORBFALL, home.path());
        register.arg("register").env("APPIMAGE", "/games/orbfall.AppImage").env("APPDIR", mount);
        assert_eq!(Output::of(&mut register).status, 0);
        fs::read_to_string(home.path().join(".local/share/applications/orbfall.desktop")).unwrap()
    };
    assert!(entry_with(Path::new(ORBFALL).parent().unwrap()).contains("Exec=/games/orbfall.AppImage "));
    assert!(!entry_with(home.path()).contains("AppImage"), "another AppImage has started it");
}
