//! Finds the best adapter among those that can draw to a window.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use bevy::log::info;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use wgpu::{
    Adapter, AdapterInfo, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags, Limits,
    MemoryHints, PowerPreference,
};
use winit::event_loop::OwnedDisplayHandle;

use super::attempts::Attempts;

/// Each is asked only where those before it leave a graphics card unused or offer nothing. DirectX is steadier than
/// Vulkan on Intel's Windows drivers, and OpenGL is slow to wake.
const INTERFACES: [(Backends, &str); 4] = [
    (Backends::DX12, "DirectX 12"),
    (Backends::METAL, "Metal"),
    (Backends::VULKAN, "Vulkan"),
    (Backends::GL, "OpenGL"),
];

struct Offer<T> {
    /// With its driver's version, so that a new driver gets a new chance.
    name: String,
    kind: DeviceType,
    can_present: bool,
    adapter: T,
}

pub fn open(display: &OwnedDisplayHandle, attempts: &mut Attempts) -> Option<RenderResources> {
    let allowed = Backends::from_env().unwrap_or(Backends::all()) & Instance::enabled_backend_features();
    let offers_of = |backends: Backends| offers(display, backends);
    // On a desktop the monitor hangs on the discrete card, and nothing tells beforehand that the other cannot reach it.
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    choose(allowed, offers_of, has_graphics_card(), power, attempts, |(instance, adapter)| connect(instance, adapter))
}

fn choose<T, Device>(
    allowed: Backends,
    offers_of: impl Fn(Backends) -> Vec<Offer<T>>,
    has_card: bool,
    power: PowerPreference,
    attempts: &mut Attempts,
    connect: impl Fn(T) -> Option<Device>,
) -> Option<Device> {
    let first_of = |offers: Vec<Offer<T>>, attempts: &mut Attempts| {
        offers.into_iter().find_map(|offer| {
            attempts.begin(&offer.name);
            connect(offer.adapter)
        })
    };
    let interfaces = INTERFACES.into_iter().filter(|&(backends, _)| allowed.contains(backends));
    let (failed, sound): (Vec<_>, Vec<_>) = interfaces.partition(|(_, name)| attempts.has_failed(name));
    [sound, failed].into_iter().find_map(|interfaces| {
        let mut last_resorts = Vec::new();
        for (backends, name) in interfaces {
            attempts.begin(name);
            // The bindings to EGL panic where a driver cannot use the display and gives no reason.
            let mut offers = catch_unwind(AssertUnwindSafe(|| offers_of(backends))).unwrap_or_default();
            offers.retain(|offer| offer.can_present);
            offers.sort_by_key(|offer| rank(offer.kind, power));
            let is_good =
                |offer: &Offer<T>| (offer.kind != DeviceType::Cpu || !has_card) && !attempts.has_failed(&offer.name);
            let (good, rest): (_, Vec<_>) = offers.into_iter().partition(is_good);
            last_resorts.extend(rest);
            if let Some(device) = first_of(good, attempts) {
                return Some(device);
            }
        }
        last_resorts.sort_by_key(|offer| attempts.has_failed(&offer.name));
        first_of(last_resorts, attempts)
    })
}

pub fn name_of(info: &AdapterInfo) -> String {
    let AdapterInfo { name, device_type, backend, driver, driver_info, .. } = info;
    format!("{name} ({device_type:?}, {backend:?}, {driver} {driver_info})").replace(char::is_control, " ")
}

fn rank(kind: DeviceType, power: PowerPreference) -> u8 {
    match kind {
        DeviceType::DiscreteGpu if power == PowerPreference::HighPerformance => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::DiscreteGpu => 2,
        DeviceType::Other | DeviceType::VirtualGpu => 3,
        DeviceType::Cpu => 4,
    }
}

fn has_graphics_card() -> bool {
    !cfg!(target_os = "linux") || ["/dev/dri", "/dev/nvidia0"].iter().any(|path| Path::new(path).exists())
}

fn offers(display: &OwnedDisplayHandle, backends: Backends) -> Vec<Offer<(Instance, Adapter)>> {
    let usual = InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
    // The usual flags compile shaders to check indirect draws, of which the game makes none.
    let instance = Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty().with_env(), ..usual });
    #[cfg(target_os = "linux")]
    let probe = super::probe::Probe::new(&instance, display);
    #[cfg(target_os = "linux")]
    let can_present = |adapter: &Adapter| probe.as_ref().is_none_or(|probe| probe.suits(adapter));
    // Windows and macOS carry any adapter's frames to the screen themselves.
    #[cfg(not(target_os = "linux"))]
    let can_present = |_: &Adapter| true;
    let wanted = env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
    let mut adapters = block_on(instance.enumerate_adapters(backends));
    adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&wanted));
    let offer = |adapter: Adapter| Offer {
        name: name_of(&adapter.get_info()),
        kind: adapter.get_info().device_type,
        can_present: can_present(&adapter),
        adapter: (instance.clone(), adapter),
    };
    adapters.into_iter().map(offer).collect()
}

/// It asks for no more than the oldest card has, so that every machine draws in the same way.
fn connect(instance: Instance, adapter: Adapter) -> Option<RenderResources> {
    let wishes = DeviceDescriptor {
        required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        memory_hints: MemoryHints::MemoryUsage,
        ..Default::default()
    };
    let (device, queue) = block_on(adapter.request_device(&wishes)).ok()?;
    info!("{:?}", adapter.get_info());
    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

#[cfg(test)]
mod tests {
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};

    use super::*;

    type Offered<'a> = &'a [(&'a str, DeviceType)];

    /// A name with "blind" in it cannot present, one with "broken" gives no device, and one with "panics" does so.
    fn chosen_of(all: &[(Backends, Offered)], has_card: bool, attempts: &mut Attempts) -> Option<String> {
        let offers_of = |backends: Backends| {
            let named = all.iter().find(|(own, _)| *own == backends).map_or(&[][..], |(_, named)| named);
            assert!(named.iter().all(|(name, _)| !name.contains("panics")));
            let offer = |&(name, kind): &(&str, _)| Offer {
                name: name.into(),
                kind,
                can_present: !name.contains("blind"),
                adapter: name.to_owned(),
            };
            named.iter().map(offer).collect()
        };
        let connect = |name: String| (!name.contains("broken")).then_some(name);
        choose(Backends::all(), offers_of, has_card, PowerPreference::HighPerformance, attempts, connect)
    }

    fn chosen(vulkan: Offered, gl: Offered, has_card: bool) -> Option<String> {
        chosen_of(&[(Backends::VULKAN, vulkan), (Backends::GL, gl)], has_card, &mut Attempts::default())
    }

    #[test]
    fn of_two_cards_the_discrete_one_is_taken_if_it_can_draw_to_the_window() {
        let beside_a_thrifty_one =
            |name| chosen(&[("thrifty", IntegratedGpu), (name, DiscreteGpu)], &[], true).unwrap();
        assert_eq!(["strong", "blind", "broken"].map(beside_a_thrifty_one), ["strong", "thrifty", "thrifty"]);
    }

    #[test]
    fn directx_comes_first_and_after_a_death_the_next_does() {
        let directx = [("thrifty", IntegratedGpu), ("strong", DiscreteGpu)];
        let all: [(Backends, Offered); 2] =
            [(Backends::VULKAN, &[("Vulkan card", DiscreteGpu)]), (Backends::DX12, &directx)];
        let after = |death: Option<&str>, all: &[(Backends, Offered)]| {
            let mut attempts = Attempts::default();
            attempts.last_death = death.map(String::from);
            chosen_of(all, true, &mut attempts).unwrap()
        };
        let deaths = [None, Some("strong"), Some("DirectX 12")];
        assert_eq!(deaths.map(|death| after(death, &all)), ["strong", "thrifty", "Vulkan card"]);
        assert_eq!([Some("Vulkan card"), Some("Vulkan")].map(|death| after(death, &all[..1])), ["Vulkan card"; 2]);
    }

    #[test]
    fn an_old_card_with_opengl_comes_before_vulkan_in_software() {
        let software = [("software Vulkan", Cpu)];
        assert_eq!(chosen(&software, &[("old card", Other)], true).unwrap(), "old card");
        assert_eq!(chosen(&software, &[("software GL", Cpu)], true).unwrap(), "software Vulkan");
        assert_eq!(chosen(&software, &[("panics", Other)], true).unwrap(), "software Vulkan");
        assert_eq!(chosen(&[], &[("software GL", Cpu)], false).unwrap(), "software GL");
        assert_eq!(chosen(&[("blind", IntegratedGpu)], &[], true), None);
    }
}
