//! Finds the adapter that costs the least battery among those that can draw to a window.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use bevy::log::info;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags, Limits, MemoryHints,
    PowerPreference,
};
use winit::event_loop::OwnedDisplayHandle;

struct Offer<T> {
    kind: DeviceType,
    can_present: bool,
    adapter: T,
}

pub fn open(display: &OwnedDisplayHandle) -> Option<RenderResources> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let offers_of = |backends: Backends| offers(display, backends & allowed);
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    choose(offers_of, has_graphics_card(), power, |(instance, adapter)| connect(instance, adapter))
}

/// OpenGL is slow to wake, so it is asked only where the newer interfaces leave a graphics card unused or offer nothing.
fn choose<T, Device>(
    offers_of: impl Fn(Backends) -> Vec<Offer<T>>,
    has_card: bool,
    power: PowerPreference,
    connect: impl Fn(T) -> Option<Device>,
) -> Option<Device> {
    let best_first = |backends| {
        // The bindings to EGL panic where a driver cannot use the display and gives no reason.
        let mut offers = catch_unwind(AssertUnwindSafe(|| offers_of(backends))).unwrap_or_default();
        offers.retain(|offer| offer.can_present);
        offers.sort_by_key(|offer| rank(offer.kind, power));
        offers
    };
    let first_of = |offers: Vec<Offer<T>>| offers.into_iter().find_map(|offer| connect(offer.adapter));
    let (good, software) =
        best_first(Backends::PRIMARY).into_iter().partition(|offer| offer.kind != DeviceType::Cpu || !has_card);
    first_of(good).or_else(|| {
        let mut rest: Vec<Offer<T>> = software;
        rest.extend(best_first(Backends::GL));
        rest.sort_by_key(|offer| offer.kind == DeviceType::Cpu);
        first_of(rest)
    })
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

    /// A name with "blind" in it cannot present, one with "broken" gives no device, and one with "panics" does so.
    fn chosen(vulkan: &[(&str, DeviceType)], gl: &[(&str, DeviceType)], has_card: bool) -> Option<String> {
        let offers_of = |backends: Backends| {
            let named = if backends == Backends::GL { gl } else { vulkan };
            assert!(named.iter().all(|(name, _)| !name.contains("panics")));
            named
                .iter()
                .map(|&(name, kind)| Offer { kind, can_present: !name.contains("blind"), adapter: name })
                .collect()
        };
        choose(offers_of, has_card, PowerPreference::LowPower, |name| (!name.contains("broken")).then(|| name.into()))
    }

    #[test]
    fn of_two_cards_the_thrifty_one_is_taken_only_if_it_can_draw_to_the_window() {
        let beside_a_strong_one = |name| chosen(&[("strong", DiscreteGpu), (name, IntegratedGpu)], &[], true).unwrap();
        assert_eq!(["thrifty", "blind", "broken"].map(beside_a_strong_one), ["thrifty", "strong", "strong"]);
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
