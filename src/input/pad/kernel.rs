//! What Linux knows of a pad and SDL does not tell: the colour that the system gave its light bar, and whether the game
//! is kept from the device behind the light bar and the sensors. Elsewhere neither is found.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::formats::files::entries;

pub struct HidDevice {
    root: PathBuf,
    /// Its folder under `/sys`.
    folder: PathBuf,
}

impl HidDevice {
    /// `node` is the device that SDL reads, such as `/dev/hidraw3` or `/dev/input/event17`.
    pub fn behind(root: &Path, node: &str) -> Option<Self> {
        let folder = match node.rsplit_once('/')? {
            ("/dev", name) => format!("sys/class/hidraw/{name}/device"),
            ("/dev/input", name) => format!("sys/class/input/{name}/device/device"),
            _ => return None,
        };
        Some(Self { root: root.into(), folder: root.join(folder) })
    }

    pub fn is_locked(&self) -> bool {
        let nodes = entries(&self.folder.join("hidraw"));
        let mut nodes = nodes.iter().filter_map(|node| node.file_name()).map(|name| self.root.join("dev").join(name));
        nodes.any(|node| File::options().read(true).write(true).open(node).is_err())
    }

    /// SDL writes past the kernel's driver, so this stays as the system set it. A DualSense has one light of three
    /// colours, and a DualShock a light for each.
    pub fn light(&self) -> Option<[u8; 3]> {
        let lights = entries(&self.folder.join("leds"));
        let numbers = |ending: &str, file: &str| -> Option<Vec<u8>> {
            let light = lights.iter().find(|light| light.to_string_lossy().ends_with(ending))?;
            fs::read_to_string(light.join(file))
                .ok()?
                .split_whitespace()
                .map(|number| number.parse::<u8>().ok())
                .collect()
        };
        let mixed = || {
            let brightness = u16::from(*numbers(":rgb:indicator", "brightness")?.first()?);
            let full: [u8; 3] = numbers(":rgb:indicator", "multi_intensity")?.try_into().ok()?;
            Some(full.map(|channel| (u16::from(channel) * brightness / 255) as u8))
        };
        let channel = |name: &str| numbers(name, "brightness")?.first().copied();
        mixed().or_else(|| Some([channel(":red")?, channel(":green")?, channel(":blue")?]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn machine(files: &[(&str, &str)]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), text).unwrap();
        }
        root
    }

    #[test]
    fn the_light_of_either_kind_of_pad_is_read() {
        let root = machine(&[
            ("sys/class/hidraw/hidraw1/device/leds/input7:rgb:indicator/multi_intensity", "255 0 128\n"),
            ("sys/class/hidraw/hidraw1/device/leds/input7:rgb:indicator/brightness", "51\n"),
            ("sys/class/hidraw/hidraw2/device/leds/input9:red/brightness", "1\n"),
            ("sys/class/hidraw/hidraw2/device/leds/input9:green/brightness", "2\n"),
            ("sys/class/hidraw/hidraw2/device/leds/input9:blue/brightness", "64\n"),
        ]);
        let light = |node| HidDevice::behind(root.path(), node).unwrap().light();
        assert_eq!(
            ["/dev/hidraw1", "/dev/hidraw2", "/dev/hidraw3"].map(light),
            [Some([51, 0, 25]), Some([1, 2, 64]), None]
        );
    }

    #[test]
    fn a_pad_is_locked_when_its_raw_device_cannot_be_opened() {
        let root = machine(&[
            ("sys/class/input/event1/device/device/hidraw/hidraw1/dev", ""),
            ("sys/class/input/event2/device/device/hidraw/hidraw2/dev", ""),
            ("dev/hidraw1", ""),
        ]);
        let is_locked = |node| HidDevice::behind(root.path(), node).unwrap().is_locked();
        assert_eq!(
            ["/dev/input/event1", "/dev/input/event2", "/dev/input/event3"].map(is_locked),
            [false, true, false]
        );
    }
}
